pairlez_library(wordlist
  FOLDERS support text formats steps pupils .
  PUBLIC pairlez_common pairlez_media
  PRIVATE fmt::fmt ICU::i18n ICU::uc LibXml2::LibXml2 nlohmann_json::nlohmann_json PkgConfig::md4c PkgConfig::zip PkgConfig::zstd pugixml::pugixml SQLiteCpp
          SQLite::SQLite3 ZLIB::ZLIB)
