#pragma once

#include "client/qt/widgets/theme.hpp"
#include <QString>

#include <boost/describe.hpp>

#include <filesystem>

namespace pairlez::qt {

BOOST_DEFINE_ENUM_CLASS(ColourScheme, system, light, dark)

/// How the program looks and reads, for everyone who uses one data folder.
struct Preferences {
    QString language; ///< "en", "fr" or "it"; empty for the system's.
    ColourScheme colours = ColourScheme::system;
    int size_percent = 100;
    bool reduces_motion = false;
    theme::CardBack card_back = theme::CardBack::stars;

    static Preferences load(const std::filesystem::path& data_dir);
    void save(const std::filesystem::path& data_dir) const;

    /// Existing widgets keep their old language, and an open window must be made afresh to take a new size.
    void apply() const;
};

} // namespace pairlez::qt
