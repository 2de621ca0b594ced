#pragma once

#include <QColor>
#include <QHash>
#include <QString>

namespace pairlez::qt {

/// The values of common/assets/look.css, which the page uses too.
class Look {
public:
    static const Look& light();
    static const Look& dark();

    QColor colour(const QString& name) const { return {values_.value(name)}; }

    /// Pixels or milliseconds.
    int number(const QString& name) const { return values_.value(name).chopped(2).toInt(); }

    /// A style sheet, with a value in place of each "var(--name)".
    QString filled_in(QString sheet) const;

private:
    explicit Look(const QString& css);

    QHash<QString, QString> values_;
};

QString text_of_resource(const QString& path);

} // namespace pairlez::qt
