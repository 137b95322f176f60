#pragma once

#include "app/data/store_error.h"
#include "resources/files/file_writing.h"

#include <QCoreApplication>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>

class QSqlError;

namespace serpentine {

/// One connection to an SQLite file, for the thread that made it. Every failure is thrown as a
/// StoreError, which Store hands to its callers as a result.
class Database {
    Q_DECLARE_TR_FUNCTIONS(serpentine::Database)
    Q_DISABLE_COPY_MOVE(Database)

public:
    /// A draft is thrown away if anything fails, so it is written without a journal.
    enum class Access { Read, Write, Draft };
    using RowReader = std::function<void(const QSqlQuery&)>;

    /// Waits for up to `patience` whenever another connection holds the file.
    Database(QString path, Access access, std::chrono::milliseconds patience);
    ~Database();

    const QString& path() const { return path_; }

    /// Runs one statement and returns the number of rows that it changed.
    qint64 run(const QString& sql, const QVariantList& values = {});
    /// Runs a statement once for each list of values, preparing it only once.
    void runForEach(const QString& sql, const QList<QVariantList>& rows);
    void forEachRow(const QString& sql, const QVariantList& values, const RowReader& read);
    /// The first column of a query's only row; null if there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});

    /// All of `work` happens or none of it, and no other connection writes meanwhile.
    void transact(const std::function<void()>& work);
    /// Lets `work` read one consistent snapshot. It may be called inside a transaction.
    void readConsistently(const std::function<void()>& work);
    /// Does `work` with another file attached under the name `other`.
    void withAttached(const QString& file, const std::function<void()>& work);
    /// Replaces `file` with a consistent copy of the database, to which `amend` may add.
    void copyTo(const QString& file, const std::function<void(Database&)>& amend = {});

    /// The error of that kind for this file.
    StoreError failure(StoreError::Kind kind) const;

private:
    QSqlQuery prepare(const QString& sql);
    void execute(QSqlQuery& query, const QVariantList& values);
    /// Runs a statement and ignores its error, so that a clean-up cannot hide an earlier failure.
    void attempt(const QString& sql);
    StoreError failure(const QSqlError& error) const;
    bool hasStuckJournal() const;

    QString path_;
    QString connection_;
};

/// Runs `work` and returns false on a StoreError, as any may mean damage. Only Busy is rethrown.
bool survives(const std::function<void()>& work);

/// Like `replaceFile`, but both `write` and this function report failure by throwing.
void writeThroughDraft(const QString& path, const std::function<void(const QString& draft)>& write);

void throwIfFailed(const QString& path, const WriteResult& written);
/// A list or a map as JSON, for a column or for `json_each`.
QString jsonText(const QVariant& value);

StoreError cannotWrite(const QString& path, const QString& cause);

} // namespace serpentine
