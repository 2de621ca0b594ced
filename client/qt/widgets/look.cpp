#include "client/qt/widgets/look.hpp"

#include <QFile>
#include <QRegularExpression>

namespace pairlez::qt {

const Look& Look::light() {
    static const Look look(text_of_resource(":/look.css").section("@media", 0, 0));
    return look;
}

const Look& Look::dark() {
    static const Look look(text_of_resource(":/look.css"));
    return look;
}

Look::Look(const QString& css) {
    static const QRegularExpression declaration(R"(^ +--([\w-]+): (.*?);)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& found : declaration.globalMatch(css)) {
        values_[found.captured(1)] = found.captured(2);
    }
}

QString Look::filled_in(QString sheet) const {
    for (const auto& [name, value] : values_.asKeyValueRange()) {
        sheet.replace("var(--" + name + ')', value);
    }
    return sheet;
}

QString text_of_resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace pairlez::qt
