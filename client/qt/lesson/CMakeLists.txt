target_sources(pairlez_desktop PRIVATE
  class_panel.cpp heat_map.cpp join_dialog.cpp lesson_page.cpp lesson_settings.cpp lesson_wording.cpp live_view.cpp
  member_menu.cpp names_dialog.cpp projector_view.cpp pupil_page.cpp report_export.cpp report_view.cpp round_bar.cpp
  slips.cpp table_tile.cpp watch_view.cpp)
