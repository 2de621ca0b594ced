target_sources(pairlez_desktop PRIVATE chart_frame.cpp trend_chart.cpp)
