#pragma once

#include "client/qt/library/draft.hpp"

#include <QDir>
#include <QLockFile>

namespace pairlez::qt {

/// Where a draft waits while the server lacks some of it. One window holds a file at a time.
class DraftFile {
public:
    /// One that does not exist yet.
    static std::unique_ptr<DraftFile> fresh(const QDir& folder);

    /// Those that no open window holds.
    static std::vector<std::unique_ptr<DraftFile>> left_in(const QDir& folder);

    explicit DraftFile(const QString& path);

    /// Null if the file is damaged. Of the stored set, only the id and the revision are known.
    SharedDraft read() const;

    /// Gives why not, if it fails.
    std::optional<QString> write(const Draft& draft);
    void erase();

private:
    QString path_;
    QLockFile lock_;
};

} // namespace pairlez::qt
