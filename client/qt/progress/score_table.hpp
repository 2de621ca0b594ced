#pragma once

#include "client/qt/connection/server_connection.hpp"
#include "client/qt/widgets/read_only_table.hpp"

#include <QCoreApplication>

namespace pairlez::qt {

/// One table of high scores.
class ScoreTable : public ReadOnlyTable {
    Q_DECLARE_TR_FUNCTIONS(ScoreTable)

public:
    enum class Detail : std::uint8_t { brief, full };

    ScoreTable(ServerConnection& connection, Detail detail)
        : ReadOnlyTable("scores"), connection_(connection), detail_(detail) {}

    /// Called with the number of rows, each time that they arrive.
    std::function<void(int)> on_loaded;

    /// Marks the rows of `game`, or else the player's own.
    void load(const proto::ScoresTop& request, const std::optional<GameId>& game = {});

private:
    void show_rows(const std::vector<proto::ScoreRow>& rows, const proto::ScoresTop& request,
                   const std::optional<GameId>& game);

    ServerConnection& connection_;
    Detail detail_;
};

} // namespace pairlez::qt
