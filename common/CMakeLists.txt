pairlez_library(common
  FOLDERS base words game users
  PUBLIC Boost::headers
  PRIVATE fmt::fmt ICU::i18n ICU::uc)
set_property(SOURCE base/version.cpp PROPERTY COMPILE_DEFINITIONS PAIRLEZ_VERSION="${PROJECT_VERSION}")

add_subdirectory(manual)
add_subdirectory(media)
add_subdirectory(messages)
add_subdirectory(platform)
add_subdirectory(transport)
add_subdirectory(wordlist)
