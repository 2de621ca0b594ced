#pragma once

#include "client/qt/recall/given_answer.hpp"
#include "client/qt/session/page.hpp"
#include "client/qt/sound/speech.hpp"

#include <QBoxLayout>
#include <QLabel>

namespace pairlez::qt {

/// A page that asks words, one card at a time, with one request under way at most.
class QuestionPage : public Page {
    Q_OBJECT

Q_SIGNALS:
    void finished();

protected:
    QuestionPage(ServerConnection& connection, Sounds& sounds, Speech& speech);

    /// `tools` stands beside the Stop button.
    void set_heading(const QString& title, const QString& about, QWidget* tools = nullptr);

    void set_may_stop(bool may_stop) { stop_->setHidden(!may_stop); }

    /// Does nothing while another request is under way. After a lost link, send() is called again.
    template <class Request, class Handler>
    void ask(Request request, Handler handler) {
        if (connection_ == nullptr || std::exchange(is_asking_, true)) {
            return;
        }
        connection_->call(std::move(request), this, [this, handler](const auto& reply) {
            is_asking_ = false;
            problem_->hide();
            reply ? handler(*reply) : take_failure(reply.error());
        });
    }
    bool is_asking() const { return is_asking_; }

    void show_card(QLayout* content, QWidget* focus, bool is_summary = false);
    void show_waiting();
    void offer_to_try_again();

    /// Shows the verdict under `question`. "I was right" calls `overrule`, where the server allows it.
    void show_verdict(QBoxLayout* question, const MarkedAnswer& answer, const QString& outlook, bool is_last,
                      const std::function<void()>& go_on, const std::function<void()>& overrule);
    void sound_verdict(const MarkedAnswer& answer);
    Speech& speech() { return speech_; }

private:
    /// Sends the request that is waiting, if there is one.
    virtual void send() = 0;

    /// The server has refused that request, so it must not be sent again by itself.
    virtual void give_up_request() = 0;

    void take_failure(const Error& error);
    void keyPressEvent(QKeyEvent* event) override;

    QPointer<ServerConnection> connection_; ///< A partner's connection can end before the page does.
    Sounds& sounds_;
    Speech& speech_;
    bool is_asking_ = false;
    QWidget* stop_;
    QWidget* tools_;
    QLabel* problem_;
    QBoxLayout* middle_;
    QWidget* card_ = nullptr;
};

} // namespace pairlez::qt
