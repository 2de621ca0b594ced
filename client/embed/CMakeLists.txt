pairlez_library(embed
  SOURCES local_folder.cpp local_server.cpp
  PUBLIC pairlez_client
  PRIVATE pairlez_runtime)
