#pragma once

#include "client/qt/connection/home_server.hpp"
#include "client/qt/library/draft_file.hpp"
#include "client/qt/media/media_store.hpp"

#include <QTimer>

namespace pairlez::qt {

/// Saves one draft: it sends the finished rows to the home server after each change, and keeps the rest in a file.
class DraftSaver : public QObject {
    Q_OBJECT

public:
    DraftSaver(SharedDraft draft, std::unique_ptr<DraftFile> file, HomeServer& home, MediaStore& media);
    ~DraftSaver() override;

    const SharedDraft& draft() const { return draft_; }

    /// Finds out whether the set has been changed somewhere else, before it is next saved.
    void check();
    void remove();

    /// A lent draft is saved on the server that has its set.
    void save_on(ServerConnection& lender) { lender_ = &lender; }

    /// It saves nothing more, and leaves no file.
    void abandon() { is_removed_ = true; }

Q_SIGNALS:
    void saved(const pairlez::SetSummary& set);
    void removed();

    /// The set was changed both here and elsewhere. The receiver must call the draft's branch_off().
    void diverged();
    void failed(const QString& why);

private:
    void advance();
    bool must_wait_to_merge() const;
    void send_check(ServerConnection& connection);
    void send_media_and_words(ServerConnection& connection);
    void send_words(ServerConnection& connection, const Rows& pairs);
    void send_removal(ServerConnection& connection);
    void reconcile(WordSet stored);
    void take_refusal(const Error& error);
    void update_file();

    SharedDraft draft_;
    std::unique_ptr<DraftFile> file_;
    HomeServer& home_;
    QPointer<ServerConnection> lender_;
    MediaStore& media_;
    QTimer file_timer_;
    QTimer retry_timer_;
    bool is_waiting_ = false; ///< Only one request is sent at a time.
    bool wants_check_ = false;
    bool wants_removal_ = false;
    bool is_removed_ = false;
};

} // namespace pairlez::qt
