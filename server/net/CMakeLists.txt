pairlez_library(net
  SOURCES certificate.cpp connection.cpp crowd_control.cpp forwarding.cpp gateway.cpp hosts.cpp
          http_messages.cpp http_routes.cpp lingering.cpp page_files.cpp search_responder.cpp self_signed.cpp
  PUBLIC pairlez_app Threads::Threads
  PRIVATE pairlez_boost_url pairlez_manual pairlez_platform pairlez_transport spdlog::spdlog ZLIB::ZLIB)
pairlez_embed(pairlez_net page_source_files *.html *.js */*.js */*/*.js */*/*/*.js */*.css BASE "${PROJECT_SOURCE_DIR}/client/web")
pairlez_embed(pairlez_net page_asset_files assets/*.css assets/*.svg assets/*/*.svg assets/sounds/*.wav
              messages/*/*.json BASE "${PROJECT_SOURCE_DIR}/common")
