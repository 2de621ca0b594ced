pairlez_library(rules
  SOURCES board_generator.cpp command.cpp focus.cpp game.cpp layout.cpp marking.cpp schedule.cpp view.cpp word_id.cpp
          word_tally.cpp
  PUBLIC pairlez_common)
