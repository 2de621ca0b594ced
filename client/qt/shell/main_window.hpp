#pragma once

#include "client/qt/shell/page_router.hpp"
#include "client/qt/shell/reconnect_bar.hpp"
#include "client/qt/widgets/confetti.hpp"
#include "client/qt/widgets/repeat_press_filter.hpp"
#include "client/qt/widgets/toast.hpp"

namespace pairlez::qt {

/// The frame around the page that the router chooses: the bars, messages, sounds, dropped files and closing.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(const Options& options);
    ~MainWindow() override;

    WindowSession& session() { return session_; }
    Speech& speech() { return speech_; }

private:
    void make_bars();
    void ask_for_preferences();
    void reopen();
    void refresh();
    void show_reconnection();
    void give_cues();
    void show_tab(Tab tab);
    void act(AccountAction action);
    void go_home();
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    RepeatPressFilter repeat_press_filter_;
    WindowSession session_;
    Sounds& sounds_ = session_.sounds();
    Speech& speech_ = session_.speech();
    PageRouter router_{session_, sounds_, speech_};
    std::optional<client::CurrentGame> last_heard_;
    ReconnectBar* reconnect_bar_ = nullptr;
    NavBar* nav_bar_ = nullptr;
    Confetti* confetti_ = new Confetti(this);
    Toast* toast_ = new Toast(this);
    Page* page_ = nullptr;
    bool may_close_ = false;
};

} // namespace pairlez::qt
