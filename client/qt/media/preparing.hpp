#pragma once

#include "common/base/result.hpp"
#include <QImage>

namespace pairlez::qt {

/// These make what a person has chosen fit to be stored. They take a while, and any thread may call them.

/// Small enough for a card, and without the place, the date or anything else that the camera wrote.
std::string prepared_picture(const QImage& picture);

/// A picture is prepared, and a recording only checked.
Result<std::string> prepared_file(const QString& path);

/// By its name alone, to tell pictures and recordings from word lists and from the rest of a folder.
bool looks_like_media(const QString& path);

} // namespace pairlez::qt
