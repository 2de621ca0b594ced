pairlez_library(net
  SOURCES certificate.cpp connection.cpp crowd_control.cpp forwarding.cpp gateway.cpp hosts.cpp
          http_messages.cpp http_routes.cpp lingering.cpp page_files.cpp search_responder.cpp self_signed.cpp
  PUBLIC pairlez_app Threads::Threads
  PRIVATE pairlez_boost_url pairlez_manual pairlez_platform pairlez_transport spdlog::spdlog ZLIB::ZLIB)

# A phone fetches one script much sooner than fifty modules. Each language's strings stay a file of their own.
find_program(ESBUILD esbuild REQUIRED)
set(web "${PROJECT_SOURCE_DIR}/client/web")
set(scripts "${CMAKE_CURRENT_BINARY_DIR}/scripts")
file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE "${web}" "${web}/*.js")
set(entries ${modules})
list(FILTER entries INCLUDE REGEX "(main|^text/(.*/)?[a-z][a-z])\\.js$")
list(TRANSFORM modules PREPEND "${web}/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules})
file(REMOVE_RECURSE "${scripts}")
execute_process(COMMAND "${ESBUILD}" ${entries} --bundle --minify --format=esm --charset=utf8 --log-level=warning
                        --outbase=. "--outdir=${scripts}" WORKING_DIRECTORY "${web}" COMMAND_ERROR_IS_FATAL ANY)

pairlez_embed(pairlez_net page_script_files *.js */*.js */*/*.js BASE "${scripts}")
pairlez_embed(pairlez_net page_source_files *.html */*.css BASE "${web}")
pairlez_embed(pairlez_net page_asset_files assets/*.css assets/*.svg assets/*/*.svg assets/sounds/*.wav
              messages/*/*.json BASE "${PROJECT_SOURCE_DIR}/common")
