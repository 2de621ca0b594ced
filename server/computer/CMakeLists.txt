pairlez_library(computer
  SOURCES opponent.cpp
  PUBLIC pairlez_common)
