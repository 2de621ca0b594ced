find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS data i18n uc)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(md4c_html REQUIRED IMPORTED_TARGET md4c-html)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.1) # Earlier ones read no MP3.
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip) # Debian's CMake files for it need programs that it leaves out.
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

if(WIN32)
  set_property(TARGET Boost::headers APPEND PROPERTY INTERFACE_LINK_LIBRARIES bcrypt mswsock ws2_32) # For Asio.
else()
  pkg_check_modules(edit REQUIRED IMPORTED_TARGET libedit)
endif()
# A static ICU must be linked in this order.
set_property(TARGET ICU::i18n APPEND PROPERTY INTERFACE_LINK_LIBRARIES ICU::uc)
set_property(TARGET ICU::uc APPEND PROPERTY INTERFACE_LINK_LIBRARIES ICU::data)

# Boost 1.81 has its URL library's source among the headers, which saves installing and shipping a shared library.
if(Boost_VERSION VERSION_LESS 1.82)
  file(CONFIGURE OUTPUT boost_url.cpp CONTENT "#include <boost/url/src.hpp>\n")
  add_library(pairlez_boost_url STATIC "${PROJECT_BINARY_DIR}/boost_url.cpp")
  target_link_libraries(pairlez_boost_url PUBLIC Boost::headers)
  set_target_properties(pairlez_boost_url PROPERTIES UNITY_BUILD OFF) # Lint reads only unity files.
  target_compile_options(pairlez_boost_url PRIVATE -w)
  pairlez_optimise(pairlez_boost_url -O1)
else()
  find_package(Boost CONFIG REQUIRED COMPONENTS url)
  add_library(pairlez_boost_url INTERFACE)
  target_link_libraries(pairlez_boost_url INTERFACE Boost::url)
endif()

# With thousands of players the C library's allocator takes a sixth of the I/O thread's time. Sanitizers bring their own.
add_library(pairlez_allocator INTERFACE)
if(LINUX AND NOT PAIRLEZ_SANITIZE)
  find_library(MIMALLOC mimalloc REQUIRED)
  # Kept although nothing names it: it stands in for malloc.
  target_link_libraries(pairlez_allocator INTERFACE -Wl,--push-state,--no-as-needed "${MIMALLOC}" -Wl,--pop-state)
endif()

if(PAIRLEZ_DESKTOP)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Network Widgets)
  if(NOT TARGET Qt6::GuiPrivate) # From Qt 6.10 it is a component of its own.
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
  endif()
  if(WIN32) # It has its own sound and speech, and Debian's MinGW has no Qt SVG.
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS Svg)
  else()
    find_package(Qt6 REQUIRED COMPONENTS Multimedia Svg TextToSpeech)
  endif()
endif()
