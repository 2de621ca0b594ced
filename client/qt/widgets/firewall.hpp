#pragma once

#include "client/qt/base/profile.hpp"
#include "client/qt/base/system.hpp"
#include "client/qt/widgets/ui.hpp"
#include <QCoreApplication>

namespace pairlez::qt {

/// Windows asks before a program may listen to the network, in words that make people say no.
class Firewall {
    Q_DECLARE_TR_FUNCTIONS(Firewall)

public:
    /// Calls `host`, once the player has been told what is coming. They are told only the first time.
    static void explain_then(QWidget* parent, Profile& profile, const std::function<void()>& host) {
        if (!is_on_windows || profile.is_on(Profile::Recent::knows_firewall, false)) {
            host();
            return;
        }
        ui::confirm(parent, tr("Windows may now ask about its firewall"),
                    tr("Choose “Allow”, so that other devices on your network can join you. If this Wi-Fi counts as a "
                       "public network, tick that box too. At school, an administrator may have to agree."),
                    tr("Go on"), [&profile, host] {
                        profile.set_on(Profile::Recent::knows_firewall, true);
                        host();
                    });
    }
};

} // namespace pairlez::qt
