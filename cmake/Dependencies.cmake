find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(md4c_html REQUIRED IMPORTED_TARGET md4c-html)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.1) # Earlier ones read no MP3.
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip) # Debian's CMake files for it need programs that it leaves out.
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Boost 1.81 has its URL library's source among the headers, which saves installing and shipping a shared library.
if(Boost_VERSION VERSION_LESS 1.82)
  file(CONFIGURE OUTPUT boost_url.cpp CONTENT "#include <boost/url/src.hpp>\n")
  add_library(pairlez_boost_url STATIC "${PROJECT_BINARY_DIR}/boost_url.cpp")
  target_link_libraries(pairlez_boost_url PUBLIC Boost::headers)
  set_target_properties(pairlez_boost_url PROPERTIES UNITY_BUILD OFF) # Lint reads only unity files.
  target_compile_options(pairlez_boost_url PRIVATE -w $<$<CONFIG:Release>:-O1>)
else()
  find_package(Boost CONFIG REQUIRED COMPONENTS url)
  add_library(pairlez_boost_url INTERFACE)
  target_link_libraries(pairlez_boost_url INTERFACE Boost::url)
endif()

# With thousands of players the C library's allocator takes a sixth of the I/O thread's time. Sanitizers bring their own.
add_library(pairlez_allocator INTERFACE)
if(NOT PAIRLEZ_SANITIZE)
  find_library(MIMALLOC mimalloc REQUIRED)
  # Kept although nothing names it: it stands in for malloc.
  target_link_libraries(pairlez_allocator INTERFACE -Wl,--push-state,--no-as-needed "${MIMALLOC}" -Wl,--pop-state)
endif()

if(PAIRLEZ_DESKTOP)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Multimedia Network Svg TextToSpeech Widgets)
endif()
