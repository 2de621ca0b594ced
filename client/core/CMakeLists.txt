pairlez_library(client
  SOURCES address.cpp client.cpp duration.cpp event_loop.cpp history_copier.cpp lan_search.cpp link_failure.cpp
          media_transfer.cpp network.cpp reconnector.cpp room_state.cpp trust.cpp verdict.cpp word_record.cpp
  PUBLIC pairlez_proto Threads::Threads
  PRIVATE pairlez_boost_url pairlez_platform pairlez_transport fmt::fmt)
