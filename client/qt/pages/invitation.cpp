#include "client/qt/pages/invitation.hpp"

#include "client/qt/widgets/ui.hpp"
#include "client/qt/wording.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QNetworkInterface>

namespace pairlez::qt {
namespace {

/// This machine's addresses: Wi-Fi and cable before container bridges and VPNs, and IPv4 before IPv6.
QStringList lan_addresses(int port) {
    std::vector<std::pair<bool, QHostAddress>> found;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        const auto flags = network.flags();
        if (!flags.testFlag(QNetworkInterface::IsRunning) || flags.testFlag(QNetworkInterface::IsLoopBack)) {
            continue;
        }
        const auto is_named = [&](const char* prefix) { return network.name().startsWith(prefix); };
        const bool is_virtual =
            flags.testFlag(QNetworkInterface::IsPointToPoint) ||
            std::ranges::any_of(std::array{"docker", "br-", "virbr", "vmnet", "vboxnet", "lxc", "lxd"}, is_named);
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol || !entry.ip().isLinkLocal()) {
                found.emplace_back(is_virtual, entry.ip());
            }
        }
    }
    std::ranges::stable_sort(found, {},
                             [](const auto& entry) { return std::pair(entry.first, entry.second.protocol()); });

    QStringList addresses;
    for (const auto& [is_virtual, ip] : found) {
        addresses << qs(client::to_text({ip.toString().toStdString(), port}));
    }
    return addresses;
}

} // namespace

Invitation::Invitation(Session& session, const Connection& connection)
    : session_(session), connection_(connection), caption_(ui::paragraph("", "caption")),
      address_(ui::paragraph("", "brand", "address")), others_(ui::paragraph("", "caption", "other_addresses")) {
    address_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    others_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    show_all_ = ui::menu_button(tr("Every address"), "all_addresses", all_, "tool");
    setProperty("role", "highlight");
    setLayout(ui::column({caption_, address_, others_, show_all_}, 0));
    layout()->setContentsMargins(16, 10, 16, 10);
}

void Invitation::show_room(const proto::RoomView& room) {
    const std::optional<QStringList> known = addresses();
    const QStringList all = known.value_or(QStringList());
    if (!known) {
        caption_->setText(tr("Opening the room to your network…"));
    } else if (all.isEmpty()) {
        caption_->setText(tr("Other computers cannot reach this one. A second Pairlez window here can join with"));
    } else {
        caption_->setText(session_.options().discovery
                              ? tr("The other player finds you under “Join a game”, or types there")
                              : tr("Under “Join a game”, the other player types"));
    }
    // A server may have many rooms, and a player's own computer has just the one.
    const QString code = connection_.client().hello().value().embedded ? "" : ' ' + qs(room.code);
    const QString address = all.isEmpty() ? qs(room.code) : all.first() + code;
    ui::say(address_, known ? address : "");
    constexpr int others_shown = 2;
    ui::say(others_, all.size() > 1 ? tr("or %1").arg(all.mid(1, others_shown).join(", ")) : "");
    show_all_->setVisible(all.size() > 1 + others_shown);
    if (std::exchange(listed_, all) != all) {
        all_->clear();
        for (const QString& each : all) {
            ui::add_entry(all_, tr("Copy %1").arg(each + code), "",
                          [text = each + code] { QGuiApplication::clipboard()->setText(text); });
        }
    }
}

std::optional<QStringList> Invitation::addresses() const {
    const client::Client& client = connection_.client();
    if (session_.is_visiting() || !session_.home().is_local()) {
        return QStringList{qs(to_text(client.address()))};
    }
    const auto& hosting = session_.home().hosting();
    if (!hosting) {
        return std::nullopt;
    }
    return hosting->port ? lan_addresses(*hosting->port) : QStringList();
}

} // namespace pairlez::qt
