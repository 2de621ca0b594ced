pairlez_library(app
  FOLDERS async ports access rooms lessons sets history recall study sync accounts classes admin .
  PUBLIC pairlez_computer pairlez_media pairlez_proto pairlez_rules
  PRIVATE pairlez_wordlist fmt::fmt PkgConfig::qrcodegen spdlog::spdlog
  PRECOMPILE <algorithm> <chrono> <coroutine> <functional> <map> <memory> <string> <variant> <vector>
             <fmt/core.h> <proto/server_codec.hpp>)
