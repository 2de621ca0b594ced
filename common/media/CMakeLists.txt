pairlez_library(media
  FOLDERS .
  PUBLIC pairlez_common
  PRIVATE fmt::fmt OpenSSL::Crypto PkgConfig::sndfile PkgConfig::stb PkgConfig::webp)
