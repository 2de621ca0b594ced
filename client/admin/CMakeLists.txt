add_executable(pairlez-admin
  arguments.cpp command_line.cpp command_table.cpp completion.cpp console.cpp game_commands.cpp help.cpp keyboard.cpp
  lookup.cpp main.cpp output.cpp prompt.cpp school_commands.cpp school_import.cpp score_commands.cpp
  server_commands.cpp server_link.cpp set_commands.cpp sets_preview.cpp storage_commands.cpp user_commands.cpp watch.cpp)
target_link_libraries(pairlez-admin
  PRIVATE pairlez_embed pairlez_platform pairlez_wordlist CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
if(WIN32)
  target_sources(pairlez-admin PRIVATE plain_line_reader.cpp)
else()
  target_sources(pairlez-admin PRIVATE line_editor.cpp)
  target_link_libraries(pairlez-admin PRIVATE PkgConfig::edit)
endif()
pairlez_program(pairlez-admin "Pairlez admin console")
pairlez_optimise(pairlez-admin -Os) # CLI11 is slow to optimise, and runs once.
