pairlez_library(terminal
  SOURCES board.cpp choices.cpp console.cpp game_screen.cpp games.cpp guest_file.cpp join_list.cpp joining.cpp
          keyboard.cpp layout.cpp lobby.cpp location.cpp player_link.cpp questions.cpp scores.cpp screen.cpp
          sitting.cpp study.cpp terminal_app.cpp visit.cpp wording.cpp
  PUBLIC pairlez_embed pairlez_platform
  PRIVATE fmt::fmt)

add_executable(pairlez-tty main.cpp options.cpp)
target_link_libraries(pairlez-tty PRIVATE pairlez_terminal CLI11::CLI11)
pairlez_program(pairlez-tty "Pairlez in a terminal")
pairlez_optimise(pairlez-tty -Os) # CLI11 is slow to optimise, and runs once.
