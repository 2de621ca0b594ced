#include "client/qt/account/preferences.hpp"

#include <QFontDatabase>

#include "client/qt/shell/main_window.hpp"
#include <QDir>

#include <QApplication>
#include <QThreadPool>

#include <iostream>
#include <span>

int main(int argc, char** argv) {
    using namespace pairlez::qt;

    QStringList arguments;
    for (const char* argument : std::span(argv, argc)) {
        arguments << QString::fromUtf8(argument);
    }
    const auto parsed = parse_options(arguments);
    if (const auto* exit = std::get_if<Exit>(&parsed)) {
        (exit->status == 0 ? std::cout : std::cerr) << exit->text.toStdString() << '\n';
        return exit->status;
    }
#ifdef Q_OS_LINUX
    // Without a display Qt would abort, with misleading advice to reinstall.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        std::cerr << "pairlez: There is no display to open a window on. To play in this terminal, run pairlez-tty.\n";
        return 1;
    }
#endif

    const Options& options = *std::get_if<Options>(&parsed);
    const Preferences preferences = Preferences::load(options.data_dir);
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Pairlez");
    QApplication::setDesktopFileName("pairlez");
    // A package that is not installed by the system brings its own fonts.
    for (const QFileInfo& font : QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    preferences.apply();
    MainWindow window(options);
    window.show();
    const int status = QApplication::exec();
    QThreadPool::globalInstance()->waitForDone(); // An export may be under way, and needs the application's fonts.
    return status;
}
