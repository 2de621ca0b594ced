#include "client/qt/teacher/desk_opener.hpp"

#include "client/qt/widgets/firewall.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>

namespace pairlez::qt {

QUrl desk_link(const client::Address& server, bool is_loopback, const std::string& ticket) {
    QUrl link;
    link.setScheme(is_loopback && !server.is_secure ? "http" : "https");
    link.setHost(qs(server.host));
    link.setPort(server.port);
    link.setPath("/desk");
    link.setFragment("ticket=" + qs(ticket));
    return link;
}

DeskOpener::DeskOpener(WindowSession& session, ServerConnection& connection)
    : session_(session), connection_(connection), news_(ui::paragraph("", "", "desk_news")) {
    link_->setObjectName("desk_link");
    link_->setAccessibleName(tr("Link to the desk"));
    link_->setReadOnly(true);
    QPushButton* to_desk = ui::button(
        tr("Open the desk"), "open_desk", [this] { with_fresh_link([this](const QUrl& link) { open(link); }); },
        "primary");
    QPushButton* copy = ui::button(tr("Copy a link to it"), "copy_desk_link", [this] {
        with_fresh_link([this](const QUrl& link) {
            QGuiApplication::clipboard()->setText(link.toString());
            offer(link, tr("Copied."));
        });
    });
    QLabel* small_print = ui::paragraph("", "caption", "desk_advice");
    setLayout(ui::column({ui::row({to_desk, copy, ui::stretch}), link_, news_, small_print}, 10));
    ui::say(small_print, advice());
    expiry_->setObjectName("link_expiry");
    expiry_->setSingleShot(true);
    expiry_->callOnTimeout(this, &DeskOpener::withdraw_offer);
    withdraw_offer();
}

void DeskOpener::with_fresh_link(const std::function<void(const QUrl&)>& use) {
    if (!is_on_own_server()) {
        ask_for_link(use);
        return;
    }
    Firewall::explain_then(this, session_.profile(), [this, use] {
        session_.home().host_for_teaching(); // Requests are answered in order, so the port is known before the ticket.
        ask_for_link(use);
    });
}

void DeskOpener::ask_for_link(const std::function<void(const QUrl&)>& use) {
    connection_.ask(proto::AccountTicket{}, this, [this, use](const proto::Ticket& reply) {
        client::Address server = connection_.client().address();
        // The window's own port changes at every start. At the LAN's, a desk that is open finds the server again.
        if (const auto& hosting = session_.home().hosting(); is_on_own_server() && hosting) {
            server.port = hosting->port.value_or(server.port);
        }
        use(desk_link(server, connection_.client().is_loopback(), reply.ticket));
    });
}

void DeskOpener::open(const QUrl& link) {
    if (QDesktopServices::openUrl(link)) {
        withdraw_offer();
        ui::say(news_, tr("The desk is opening in your browser. If it does not, copy a link instead."));
    } else {
        offer(link, tr("No browser could be started. Paste this link into one."));
    }
}

void DeskOpener::offer(const QUrl& link, const QString& lead) {
    link_->setText(link.toString());
    link_->setCursorPosition(0);
    link_->show();
    ui::say(news_,
            lead + ' ' + tr("The link signs you in, so keep it to yourself. It works once, and for two minutes."));
    expiry_->start(std::chrono::minutes(2));
}

void DeskOpener::withdraw_offer() {
    expiry_->stop();
    link_->clear();
    link_->hide();
    ui::say(news_, "");
}

QString DeskOpener::advice() const {
    if (is_on_own_server()) {
        return tr("Keep Pairlez open while you teach. Once you have opened the desk, other devices on your network can "
                  "reach this computer until you close Pairlez.");
    }
    const client::Client& client = connection_.client();
    if (desk_link(client.address(), client.is_loopback(), "").scheme() == "http") {
        return {};
    }
    return tr("Your browser may warn that the connection is not private, because this server made its own certificate. "
              "Choose “Advanced” and go on, if the certificate’s SHA-256 fingerprint is:") +
           '\n' + Wording::fingerprint(client.identity().fingerprint);
}

/// A server that was started apart from the windows is open to the network, or not, as its admin chose.
bool DeskOpener::is_on_own_server() const {
    const auto& hello = connection_.client().hello();
    return !session_.is_visiting() && session_.home().is_local() && hello && hello->embedded;
}

} // namespace pairlez::qt
