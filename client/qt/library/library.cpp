#include "client/qt/library/library.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "common/base/limits.hpp"

namespace pairlez::qt {

proto::SetsList sets_for_this_interface() {
    return {.known = interface_language()};
}

Library::Library(HomeServer& home, MediaStore& media, const std::filesystem::path& data_dir)
    : home_(home), media_(media), drafts_(qs((data_dir / "drafts").string())) {
    connect(&home_, &HomeServer::changed, this, &Library::follow_user);
}

const SetSummary* Library::find(const SetId& id) const {
    const auto found = std::ranges::find(sets_, id, &SetSummary::id);
    return found == sets_.end() ? nullptr : &*found;
}

void Library::relist() {
    if (ServerConnection* connection = home_.connection()) {
        connection->ask_all(
            sets_for_this_interface(), &proto::SetList::sets, this, [this, user = user_](proto::SetList reply) {
                if (user == user_) {
                    sets_ = std::move(reply.sets);
                    // An admin is sent everyone's sets, but other people's private ones belong in the console.
                    std::erase_if(sets_, [this](const SetSummary& set) { return set.private_ && !owns(set); });
                    is_listed_ = true;
                    Q_EMIT changed();
                }
            });
    }
}

void Library::open(const SetId& id, const QObject* context, const Opened& opened) {
    if (DraftSaver* saver = saver_of(id)) {
        saver->check();
        opened(saver->draft());
    } else if (ServerConnection* connection = home_.connection()) {
        connection->call(proto::SetsGet{id}, context, [this, connection, opened](const Result<proto::OneSet>& reply) {
            if (!reply) {
                connection->report(reply.error());
                opened(nullptr);
                return;
            }
            const WordSet& set = reply->set;
            if (const DraftSaver* meanwhile = saver_of(set.id)) {
                opened(meanwhile->draft());
            } else if (owns(set)) {
                opened(keep(std::make_shared<Draft>(details_of(set), set.pairs, set, true)).draft());
            } else {
                opened(borrow(set));
            }
        });
    } else {
        Q_EMIT noticed(tr("Your own server is out of reach, and the set with it."));
        opened(nullptr);
    }
}

SharedDraft Library::borrow(const WordSet& set) {
    auto draft = std::make_shared<Draft>(details_of(set), set.pairs, set, false);
    connect(draft.get(), &Draft::copy_needed, this,
            [this, borrowed = std::weak_ptr(draft)] { make_own_copy(borrowed.lock()); });
    return draft;
}

void Library::make_own_copy(const SharedDraft& draft) {
    retire_saver_of(*draft);
    draft->set_lent(false);
    draft->branch_off(name_for_copy(draft->details().name));
    keep(draft);
    Q_EMIT noticed(tr("Your changes go into a copy of your own."));
}

/// A copy of a copy is numbered, so that its name does not keep growing.
std::string Library::name_for_copy(const std::string& name) const {
    const QString suffix = tr(" (my copy)");
    return unused_name(qs(name).section(suffix, 0, 0).toStdString(), suffix);
}

void Library::begin_loan(const SharedDraft& draft, ServerConnection& lender) {
    draft->set_lent(true);
    keep(draft).save_on(lender);
}

bool Library::end_loan(const SharedDraft& draft) {
    const SetDetails& details = draft->details();
    const SetCheck review = check_rows(draft->rows(), details.from, details.to);
    if (review.left_out > 0 || review.pairs != draft->stored().value().pairs) {
        make_own_copy(draft);
        return true;
    }
    retire_saver_of(*draft);
    draft->set_lent(false);
    return false;
}

void Library::check(const Draft& draft) {
    if (DraftSaver* saver = saver_of(draft)) {
        saver->check();
    }
}

SharedDraft Library::create(const SetDetails& details, Rows rows) {
    return keep(std::make_shared<Draft>(details, std::move(rows), std::nullopt, true)).draft();
}

SharedDraft Library::copy(const Draft& draft) {
    SetDetails details = draft.details();
    details.name = name_for_copy(details.name);
    details.is_private = true;
    return create(details, draft.rows());
}

void Library::remove(const Draft& draft) {
    if (DraftSaver* saver = saver_of(draft)) {
        saver->remove();
    }
}

void Library::take_drafts_of(const UserId& guest) {
    const QDir left = folder_of(guest);
    for (const QString& name : left.entryList({"*.json"}, QDir::Files)) {
        folder().mkpath(".");
        QFile::rename(left.filePath(name), folder().filePath(name));
    }
    keep_left_drafts();
    relist();
}

void Library::discard_drafts() {
    savers_.clear();
    if (!user_.text().empty()) {
        folder().removeRecursively();
    }
}

std::string Library::unused_name(const std::string& name, const QString& suffix) const {
    for (int number = 1;; ++number) {
        const std::u32string ending =
            (number == 1 ? suffix : QString("%1 %2").arg(suffix).arg(number)).toStdU32String();
        const std::u32string start = qs(name).toStdU32String().substr(0, limits::set_name_length - ending.size());
        std::string candidate = QString::fromStdU32String(start + ending).toStdString();
        if (std::ranges::none_of(sets_, [&](const SetSummary& set) { return owns(set) && set.name == candidate; })) {
            return candidate;
        }
    }
}

/// A lost connection changes nothing here: the same user is expected back.
void Library::follow_user() {
    const ServerConnection* connection = home_.connection();
    if (connection == nullptr || !connection->client().user() || connection->client().user()->id == user_) {
        return;
    }
    savers_.clear();
    sets_.clear();
    is_listed_ = false;
    user_ = connection->client().user()->id;
    keep_left_drafts();
}

void Library::keep_left_drafts() {
    for (auto& file : DraftFile::left_in(folder())) {
        if (const SharedDraft draft = file->read()) {
            keep(draft, std::move(file)).check();
        }
    }
}

DraftSaver& Library::keep(const SharedDraft& draft, std::unique_ptr<DraftFile> file) {
    DraftSaver* saver = savers_
                            .emplace_back(std::make_unique<DraftSaver>(
                                draft, file ? std::move(file) : DraftFile::fresh(folder()), home_, media_))
                            .get();
    if (!draft->is_lent()) {
        connect(saver, &DraftSaver::saved, this, &Library::list);
    }
    connect(saver, &DraftSaver::failed, this, &Library::noticed);
    connect(saver, &DraftSaver::diverged, this, [this, saver] {
        const std::string name = saver->draft()->details().name;
        const std::string new_name = unused_name(name, tr(" (my version)"));
        saver->draft()->branch_off(new_name);
        Q_EMIT noticed(tr("“%1” was changed somewhere else too. Your words are in “%2”.")
                           .arg(Wording::isolated(qs(name)), Wording::isolated(qs(new_name))));
    });
    connect(saver, &DraftSaver::removed, this, [this, saver] {
        retire_saver_of(*saver->draft());
        std::erase_if(sets_, [&](const SetSummary& set) { return set.id == saver->draft()->id(); });
        Q_EMIT removed(saver->draft().get());
        Q_EMIT changed();
    });
    return *saver;
}

/// It may be in the middle of a call, so it is deleted later.
void Library::retire_saver_of(const Draft& draft) {
    if (const auto found = std::ranges::find(savers_, saver_of(draft), &std::unique_ptr<DraftSaver>::get);
        found != savers_.end()) {
        const Owned<DraftSaver> retired(found->release());
        savers_.erase(found);
        retired->abandon();
    }
}

DraftSaver* Library::saver_of(const Draft& draft) const {
    const auto found = std::ranges::find(savers_, &draft, [](const auto& saver) { return saver->draft().get(); });
    return found == savers_.end() ? nullptr : found->get();
}

DraftSaver* Library::saver_of(const SetId& id) const {
    const auto found = std::ranges::find_if(
        savers_, [&](const auto& saver) { return saver->draft()->id() == id && !saver->draft()->is_lent(); });
    return found == savers_.end() ? nullptr : found->get();
}

void Library::list(const SetSummary& set) {
    std::erase_if(sets_, [&](const SetSummary& each) { return each.id == set.id; });
    sets_.push_back(set);
    Q_EMIT changed();
}

QDir Library::folder_of(const UserId& user) const {
    // The id comes from a server, so it is not trusted to be a file's name.
    return drafts_.filePath(QString::fromLatin1(QByteArray::fromStdString(user.text()).toPercentEncoding({}, ".")));
}

} // namespace pairlez::qt
