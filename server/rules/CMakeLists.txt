pairlez_library(rules
  SOURCES board_generator.cpp game.cpp layout.cpp view.cpp word_tally.cpp
  PUBLIC pairlez_common)
