#pragma once

#include "proto/exports.hpp"
#include "server/app/access/audit.hpp"
#include "server/app/rooms/lobby.hpp"
#include "server/app/sets/set_readers.hpp"

namespace pairlez::app {

/// Listing, reading and changing word sets.
class Sets {
public:
    Sets(const Context& context, const SetReaders& readers, Lobby& lobby, Audit& audit, Allowances& allowances)
        : context_(context), readers_(readers), lobby_(lobby), audit_(audit), allowances_(allowances) {}

    Handled<proto::SetsList> handle(Caller caller, proto::SetsList request);
    Handled<proto::SetsGet> handle(Caller caller, proto::SetsGet request);
    Handled<proto::SetsExport> handle(Caller caller, proto::SetsExport request);
    Handled<proto::SetsCreate> handle(Caller caller, proto::SetsCreate request);
    Handled<proto::SetsUpdate> handle(Caller caller, proto::SetsUpdate request);
    Handled<proto::SetsDelete> handle(Caller caller, proto::SetsDelete request);
    Handled<proto::AdminImportSet> handle(Caller caller, proto::AdminImportSet request);
    Handled<proto::AdminDeleteSet> handle(Caller caller, proto::AdminDeleteSet request);

private:
    std::optional<Error> charge_for_growth(const Caller& caller, std::size_t before, const WordSet& after);
    Task<Result<WordSet>> new_set(proto::SetsCreate& request, const User* owner);
    Task<Result<WordSet>> readable(const User& user, const SetId& id);

    const Context& context_;
    const SetReaders& readers_;
    Lobby& lobby_;
    Audit& audit_;
    Allowances& allowances_;
};

Error too_many_sets();

/// Stores the sets that come with this version, leaving alone those that are there already and unchanged.
void install_built_in_sets(Tables& tables, const std::vector<WordSet>& sets);

} // namespace pairlez::app
