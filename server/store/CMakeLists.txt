pairlez_library(store
  SOURCES backup_folder.cpp belongings_table.cpp class_table.cpp database.cpp database_file.cpp exercise_table.cpp
          export_table.cpp flusher.cpp folder_lock.cpp game_rows.cpp game_table.cpp history_table.cpp lesson_table.cpp
          mark_table.cpp media_table.cpp migrations.cpp opening.cpp results.cpp
          room_table.cpp score_table.cpp server_table.cpp set_table.cpp storage_threads.cpp study_table.cpp
          used_set_table.cpp user_table.cpp word_table.cpp
  PUBLIC pairlez_app Threads::Threads
  PRIVATE fmt::fmt SQLiteCpp SQLite::SQLite3
  PRECOMPILE <chrono> <functional> <memory> <string> <variant> <vector> <boost/describe.hpp> <SQLiteCpp/SQLiteCpp.h>)
pairlez_embed(pairlez_store migration_files "migrations/*.sql")
