#include "app/data/sql/database.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

using Kind = StoreError::Kind;

/// Sorts SQLite's result codes (https://sqlite.org/rescode.html) by what can be done about them.
Kind kindOf(const QSqlError& error) {
    enum Code { Busy = 5, ReadOnly = 8, Corrupt = 11, Full = 13, NotADatabase = 26 };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy: return Kind::Busy;
    case ReadOnly: return Kind::ReadOnly;
    case Full: return Kind::Full;
    case Corrupt:
    case NotADatabase: return Kind::Damaged;
    default: return Kind::Other;
    }
}

/// SQLite reports every failed write as an "I/O error", unless it knows that the disk is full.
std::optional<QString> causeOfFailedWrite(const QSqlError& error) {
    enum Code { Write = 778, Sync = 1034 };
    const int code = error.nativeErrorCode().toInt();
#ifdef Q_OS_UNIX
    if (rlimit limit{};
        code == Write && getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        return Database::tr("It would pass the limit on the size of a file.");
#endif
    if (code == Write || code == Sync)
        return Database::tr("The disk refused it, and may be full.");
    return std::nullopt;
}

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// Qt would bind a null QString as NULL.
QVariant bindable(const QVariant& value) {
    return value.typeId() == QMetaType::QString && value.toString().isNull() ? u""_s : value;
}

} // namespace

// The path is made absolute so that SQLite cannot take it for ":memory:" or a URI.
Database::Database(QString path, Access access, std::chrono::milliseconds patience)
    : path_(std::move(path)), connection_(uniqueName()) {
    auto forget = qScopeGuard([this] { QSqlDatabase::removeDatabase(connection_); });
    QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, connection_);
    database.setDatabaseName(QFileInfo(path_).absoluteFilePath());
    database.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(patience.count()) +
                               (access == Access::Read ? u";QSQLITE_OPEN_READONLY"_s : QString()));
    if (!database.open()) {
        const QFileInfo file(path_);
        const bool cannotCreate = !file.exists() && !QFileInfo(file.path()).isWritable();
        throw cannotCreate ? failure(Kind::ReadOnly) : failure(database.lastError());
    }
    // What is deleted must not linger in free pages, whatever SQLite's build does by default.
    if (access != Access::Read)
        attempt(u"PRAGMA secure_delete = ON"_s);
    if (access == Access::Draft) {
        attempt(u"PRAGMA main.journal_mode = OFF"_s);
        attempt(u"PRAGMA main.synchronous = OFF"_s);
    }
    forget.dismiss();
}

Database::~Database() {
    QSqlDatabase::removeDatabase(connection_);
}

qint64 Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query = prepare(sql);
    execute(query, values);
    return query.numRowsAffected();
}

void Database::runForEach(const QString& sql, const QList<QVariantList>& rows) {
    if (rows.isEmpty())
        return;
    QSqlQuery query = prepare(sql);
    for (const QVariantList& values : rows)
        execute(query, values);
}

void Database::forEachRow(const QString& sql, const QVariantList& values, const RowReader& read) {
    QSqlQuery query = prepare(sql);
    execute(query, values);
    while (query.next())
        read(query);
    // Damage in the middle of the file only ends the rows early.
    if (query.lastError().isValid())
        throw failure(query.lastError());
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    QVariant result;
    forEachRow(sql, values, [&](const QSqlQuery& row) { result = row.value(0); });
    return result;
}

void Database::transact(const std::function<void()>& work) {
    // The lock is taken first: SQLite does not wait when a reader turns into a writer.
    run(u"BEGIN IMMEDIATE"_s);
    auto rollBack = qScopeGuard([this] { attempt(u"ROLLBACK"_s); });
    work();
    run(u"COMMIT"_s);
    rollBack.dismiss();
}

void Database::readConsistently(const std::function<void()>& work) {
    run(u"SAVEPOINT reading"_s);
    const auto release = qScopeGuard([this] { attempt(u"RELEASE reading"_s); });
    work();
}

void Database::withAttached(const QString& file, const std::function<void()>& work) {
    run(u"ATTACH ? AS other"_s, {QFileInfo(file).absoluteFilePath()});
    const auto detach = qScopeGuard([this] { attempt(u"DETACH other"_s); });
    work();
}

void Database::copyTo(const QString& file, const std::function<void(Database&)>& amend) {
    writeThroughDraft(file, [&](const QString& draft) {
        try {
            run(u"VACUUM INTO ?"_s, {draft});
            if (Database copy(draft, Access::Draft, {}); amend)
                amend(copy);
        } catch (const StoreError& error) {
            if (error.kind != Kind::Full)
                throw;
            // It is the copy that could not be written, whichever file SQLite blames.
            throw StoreError{Kind::Full, QString(error.message)
                                             .replace(QDir::toNativeSeparators(error.file),
                                                      QDir::toNativeSeparators(file))};
        }
    });
}

StoreError Database::failure(Kind kind) const {
    const auto sentence = [kind] {
        switch (kind) {
        case Kind::Damaged: return tr("%1 is damaged or is not a Serpentine score file.");
        case Kind::Newer:
            return tr("%1 comes from a newer version of Serpentine and has been left untouched.");
        case Kind::Busy: return tr("%1 is in use by another program.");
        case Kind::ReadOnly: return tr("%1 cannot be written: it or its folder is read-only.");
        case Kind::Full: return tr("%1 cannot be written: the disk is full.");
        case Kind::Other: break;
        }
        return tr("%1 cannot be opened.");
    };
    return {kind, sentence().arg(QDir::toNativeSeparators(path_)), path_};
}

StoreError Database::failure(const QSqlError& error) const {
    const Kind kind = kindOf(error);
    if ((kind == Kind::ReadOnly || kind == Kind::Other) && hasStuckJournal())
        return {Kind::ReadOnly,
                tr("%1 was left in the middle of a change, which cannot be taken back while it or "
                   "its folder is read-only.")
                    .arg(QDir::toNativeSeparators(path_)),
                path_};
    if (kind != Kind::Other)
        return failure(kind);
    if (const auto cause = causeOfFailedWrite(error))
        return {Kind::Full, cannotWrite(path_, *cause).message, path_};
    return {
        Kind::Other,
        tr("%1 cannot be used: %2.").arg(QDir::toNativeSeparators(path_), error.databaseText())};
}

bool Database::hasStuckJournal() const {
    const QFileInfo file(path_);
    const QFileInfo journal(path_ + u"-journal"_s);
    return journal.size() > 0 &&
           !(file.isWritable() && journal.isWritable() && QFileInfo(file.path()).isWritable());
}

QSqlQuery Database::prepare(const QString& sql) {
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw failure(query.lastError());
    return query;
}

void Database::execute(QSqlQuery& query, const QVariantList& values) {
    for (const QVariant& value : values)
        query.addBindValue(bindable(value));
    if (!query.exec())
        throw failure(query.lastError());
}

void Database::attempt(const QString& sql) {
    QSqlQuery(QSqlDatabase::database(connection_)).exec(sql);
}

bool survives(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const StoreError& error) {
        if (error.kind == Kind::Busy)
            throw;
        return false;
    }
}

void writeThroughDraft(const QString& path,
                       const std::function<void(const QString& draft)>& write) {
    throwIfFailed(path, replaceFile(path, [&write](const QString& draft) {
                      write(draft);
                      return WriteResult();
                  }));
}

void throwIfFailed(const QString& path, const WriteResult& written) {
    if (!written)
        throw StoreError{Kind::Other, QDir::toNativeSeparators(path) + u": "_s + written.error()};
}

QString jsonText(const QVariant& value) {
    return QString::fromUtf8(QJsonDocument::fromVariant(value).toJson(QJsonDocument::Compact));
}

StoreError cannotWrite(const QString& path, const QString& cause) {
    return {Kind::Other,
            //: %1 is a file, and %2 a sentence with the cause.
            Database::tr("%1 cannot be written. %2").arg(QDir::toNativeSeparators(path), cause)};
}

} // namespace serpentine
