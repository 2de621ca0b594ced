#pragma once

#include <QOperatingSystemVersion>

namespace pairlez::qt {

inline constexpr bool is_on_windows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

} // namespace pairlez::qt
