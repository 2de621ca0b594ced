pairlez_library(net
  SOURCES beacon.cpp certificate.cpp connection.cpp crowd_control.cpp forwarding.cpp gateway.cpp http_routes.cpp
  PUBLIC pairlez_app Threads::Threads
  PRIVATE pairlez_transport spdlog::spdlog)
