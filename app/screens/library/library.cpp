#include "app/screens/library/library.h"

#include "app/data/deletions.h"
#include "core/base/limits.h"
#include "resources/files/board_file.h"
#include "resources/files/file_access.h"
#include "resources/files/file_names.h"
#include "resources/files/ini_file.h"
#include "resources/files/words/prose.h"

#include <QDir>
#include <QSet>
#include <QUuid>

namespace serpentine {
namespace {

/// The first batch is about a screenful, so that it shows at once.
constexpr qsizetype firstBatch = 32;
constexpr qsizetype laterBatch = 400;

QString suffixOfItem(const LibraryItem& item) {
    return item.kind == LibraryItem::Kind::Folder ? QString() : QFileInfo(item.path).suffix();
}

/// Drops items that are inside a listed folder, since they move with that folder.
QList<LibraryItem> outermost(const QList<LibraryItem>& items) {
    QStringList folders;
    for (const LibraryItem& item : items)
        if (item.kind == LibraryItem::Kind::Folder)
            folders << item.path + u'/';
    QList<LibraryItem> outer = items;
    outer.removeIf([&folders](const LibraryItem& item) {
        return std::ranges::any_of(
            folders, [&item](const QString& folder) { return item.path.startsWith(folder); });
    });
    return outer;
}

void readInBatches(QList<LibraryItem>& items, const BackgroundJob::Cancelled& cancelled,
                   const std::function<void()>& show) {
    qsizetype read = 0;
    for (qsizetype place = 0; place < items.size() && !cancelled(); ++place) {
        if (items.at(place).kind != LibraryItem::Kind::Unread)
            continue;
        items[place] = readItem(items.at(place));
        if (++read % laterBatch == firstBatch)
            show();
    }
}

} // namespace

Library::Library(QString root, QString trash, const IniFile& settings)
    : root_(std::move(root)), trash_(std::move(trash)), settings_(settings) {}

QStringList Library::keptElsewhere() const {
    return settings_.value("editor/recentFiles").toStringList();
}

QList<LibraryItem> Library::list() const {
    return listLibrary(root_, keptElsewhere(), [] { return false; });
}

void Library::refresh() {
    const auto show = [this](const QList<LibraryItem>& items) {
        items_ = items;
        Q_EMIT changed();
    };
    job_.startPosting(
        [root = root_, elsewhere = keptElsewhere(), before = items_.value_or(QList<LibraryItem>()),
         show](const auto& cancelled, const auto& post) {
            QHash<QString, const LibraryItem*> known;
            // Failed items are read again: the cause may be gone, or the language may have changed.
            for (const LibraryItem& item : before)
                if (item.trouble.isEmpty())
                    known.insert(item.path, &item);
            QList<LibraryItem> items = listLibrary(root, elsewhere, cancelled);
            for (LibraryItem& item : items)
                if (const LibraryItem* old = known.value(item.path);
                    old && old->modified == item.modified && old->size == item.size)
                    item = *old;
            const auto showSoFar = [&] { post(std::bind_front(show, items)); };
            readInBatches(items, cancelled, showSoFar);
            showSoFar();
        },
        [this] { Q_EMIT changed(); });
}

Library::Outcome Library::add(const BoardOrPack& content, const QString& folder,
                              const QString& step) {
    const QString path = freePath(folder, titleOf(content), boardSuffix(content), {},
                                  [&content](const QString& taken) {
                                      const auto there = openBoardOrPack(taken);
                                      return there && there->content == content;
                                  });
    if (QFileInfo::exists(path))
        return Made{path};
    const auto text = updatedText(content, path);
    return text ? create(path, *text, step) : text.error();
}

Library::Outcome Library::addFolder(const QString& name, const QString& folder) {
    const QString path = freePath(folder, name, {});
    const QString draft = placeInTrash(QFileInfo(path).fileName());
    makeFolder(draft);
    return take({tr("Made the folder “%1”.").arg(QFileInfo(path).fileName()),
                 {FileChange::move(draft, path)}});
}

Library::Outcome Library::rewrite(const QString& path, const BoardOrPack& content,
                                  const QString& step) {
    const auto change = rewriting(path, updatedText(content, path));
    return change ? take({step, {*change}}) : change.error();
}

Library::Outcome Library::rename(const LibraryItem& item, const QString& name) {
    Step step{tr("Renamed “%1”.").arg(item.title)};
    if (const auto opened = openBoardOrPack(item.path); opened && !opened->imported) {
        const auto change =
            rewriting(item.path, updatedText(withTitle(opened->content, name), item.path));
        if (!change)
            return change.error();
        step.changes << *change;
    }
    const QString suffix = suffixOfItem(item);
    const QString stem = hasSuffix(name, suffix) ? QFileInfo(name).completeBaseName() : name;
    const QString path = freePath(QFileInfo(item.path).path(), stem, suffix, {},
                                  std::bind_front(isSameFile, item.path));
    // A board that is kept elsewhere is known only by its path.
    if (path != item.path && item.path.startsWith(root_ + u'/'))
        step.changes << FileChange::move(item.path, path);
    return step.changes.isEmpty() ? Made{item.path} : take(step);
}

Library::Outcome Library::duplicate(const LibraryItem& item) {
    const QString step = tr("Made a copy of “%1”.").arg(item.title);
    const QString path = freePath(item.folder, tr("%1 (copy)").arg(item.title), suffixOfItem(item));
    if (const auto opened = openBoardOrPack(item.path); opened && !opened->imported) {
        const auto text =
            updatedText(withTitle(opened->content, tr("%1 (copy)").arg(item.title)), item.path);
        return text ? create(path, *text, step) : text.error();
    }
    const auto bytes = readBytes(item.path, limits::packFileBytes);
    return bytes ? create(path, bytes->toStdString(), step) : bytes.error();
}

Library::Outcome Library::move(const QList<LibraryItem>& items, const QString& folder) {
    Step step{tr("Moved %n item(s).", nullptr, static_cast<int>(items.size()))};
    for (const LibraryItem& item : outermost(items)) {
        if ((folder + u'/').startsWith(item.path + u'/'))
            return tr("A folder cannot go inside itself.");
        if (const QString path = folder + u'/' + QFileInfo(item.path).fileName(); path != item.path)
            step.changes << FileChange::move(item.path, path);
    }
    return step.changes.isEmpty() ? Made{} : take(step);
}

Library::Outcome Library::remove(const QList<LibraryItem>& items) {
    Step step{deletionOf(items)};
    for (const LibraryItem& item : outermost(items))
        step.changes << FileChange::move(item.path, placeInTrash(QFileInfo(item.path).fileName()));
    return take(step);
}

Library::Outcome Library::removeForGood(const QList<LibraryItem>& items) {
    if (Outcome removed = remove(items); !removed)
        return removed;
    // Delete from the trash, where a symbolic link to a folder is removed and not followed.
    const Step step = std::exchange(steps_, {}).last();
    Q_EMIT changed();
    for (const FileChange& change : step.changes)
        if (!QDir(QFileInfo(change.to).path()).removeRecursively())
            return tr("Some of it is still in %1.").arg(QDir::toNativeSeparators(trash_));
    return Made{};
}

Library::Outcome Library::undo() {
    const Step back = steps_.last().inverse();
    const WriteResult undone = carryOutUndisturbed(back);
    // Drop the step even if undoing it failed, so that earlier steps can still be undone.
    steps_.removeLast();
    noteChanges(back.changes);
    if (!undone)
        return Prose::paragraph({undone.error(), tr("What is deleted stays for %n day(s) in %1.",
                                                    nullptr, deletions::daysOfUndo)
                                                     .arg(QDir::toNativeSeparators(trash_))});
    return Made{back.changes.last().to};
}

QString Library::deletionOf(const QList<LibraryItem>& items) {
    return items.size() == 1 ? tr("Deleted “%1”.").arg(items.first().title)
                             : tr("Deleted %n item(s).", nullptr, static_cast<int>(items.size()));
}

QString Library::placeInTrash(const QString& name) const {
    return QStringList{trash_, QDate::currentDate().toString(Qt::ISODate),
                       QUuid::createUuid().toString(QUuid::Id128), name}
        .join(u'/');
}

// Writes the file in the trash and moves it out, so an undo can move it back with any later edits.
Result<FileChange, QString> Library::creating(const QString& path, std::string_view content) const {
    const QString draft = placeInTrash(QFileInfo(path).fileName());
    makeFolder(QFileInfo(draft).path());
    if (const auto done = writeText(draft, content); !done)
        return done.error();
    return FileChange::move(draft, path);
}

Library::Outcome Library::create(const QString& path, std::string_view content,
                                 const QString& step) {
    const auto change = creating(path, content);
    return change ? take({step, {*change}}) : change.error();
}

Library::Outcome Library::take(const Step& step) {
    if (const auto done = carryOutUndisturbed(step); !done)
        return done.error();
    steps_ << step;
    noteChanges(step.changes);
    return Made{step.changes.last().to};
}

// Stops the background reader first, because Windows cannot move or replace an open file.
WriteResult Library::carryOutUndisturbed(const Step& step) {
    const bool wasReading = isReading();
    job_.cancel();
    reader_.waitForDone();
    Q_EMIT aboutToRelocate();
    WriteResult result = carryOut(step.changes);
    if (result)
        Q_EMIT relocated(relocationsOf(step));
    if (wasReading)
        refresh();
    return result;
}

// Boards come first, as the file that one has left may go to the trash in the same step.
QList<Relocation> Library::relocationsOf(const Step& step) const {
    QList<Relocation> moves = step.boards;
    for (const FileChange& change : step.changes)
        if (change.from != change.to)
            moves << Relocation{{change.from}, {change.to}};
    for (Relocation& move : moves)
        move.deletes = move.to.path.startsWith(trash_ + u'/');
    return moves;
}

Library::Step Library::Step::inverse() const {
    Step back{name, inverseOf(changes)};
    for (const Relocation& move : boards)
        back.boards << Relocation{move.to, move.from};
    return back;
}

// Updates the list at once, so that the next key cannot act on a removed item. Rewritten files are
// marked for reading, since their dates may not show the change.
void Library::noteChanges(const QList<FileChange>& changes) {
    QSet<QString> moved;
    QSet<QString> rewritten;
    for (const FileChange& change : changes) {
        (change.from == change.to ? rewritten : moved) << change.from;
        // What has left the trash leaves an empty folder there.
        if (change.from.startsWith(trash_ + u'/'))
            QDir().rmdir(QFileInfo(change.from).path());
    }
    if (!items_)
        return;
    items_->removeIf([&moved](const LibraryItem& item) { return moved.contains(item.path); });
    for (LibraryItem& item : *items_)
        if (rewritten.contains(item.path))
            item.size = -1;
    refresh();
    Q_EMIT changed();
}

} // namespace serpentine
