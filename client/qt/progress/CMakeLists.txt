target_sources(pairlez_desktop PRIVATE
  chart_frame.cpp due_chart.cpp game_list.cpp overview.cpp progress_page.cpp replay_view.cpp trend_chart.cpp
  word_export.cpp word_table.cpp)
