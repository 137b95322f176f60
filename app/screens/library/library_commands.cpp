#include "app/screens/library/library_commands.h"

#include "app/data/deletions.h"
#include "app/data/players/roster.h"
#include "app/screens/library/greeting_dialog.h"
#include "core/base/limits.h"
#include "resources/dialogs/message_box.h"
#include "resources/dialogs/name_dialog.h"
#include "resources/files/board_file.h"

namespace serpentine {
namespace {

/// Takes these boards out of their pack.
std::vector<AnyBoard> takenFrom(Pack& pack, const QList<LibraryItem>& boards) {
    std::vector<AnyBoard> taken;
    for (const LibraryItem& board : boards) {
        pack.boards.erase(pack.boards.begin() + board.place - std::ssize(taken));
        taken.push_back(*board.cover);
    }
    return taken;
}

} // namespace

LibraryCommands::LibraryCommands(Library& library, const LibraryModel& model, LibraryView& view,
                                 const Roster& roster)
    : QObject(&view), library_(library), model_(model), view_(view), roster_(roster) {}

void LibraryCommands::rename() {
    const LibraryItem item = view_.selection().first();
    askForName(view_, {tr("Rename"), tr("&Name:"), item.title},
               std::bind_front(&LibraryCommands::renameTo, this, item));
}

void LibraryCommands::renameTo(const LibraryItem& item, const QString& name) {
    if (name == item.title)
        return;
    if (item.place < 0)
        return finish(library_.rename(item, name));
    if (!model_.pack() || item.place >= std::ssize(model_.pack()->boards))
        return;
    Pack pack = *model_.pack();
    pack.boards[item.place] = std::get<AnyBoard>(withTitle(pack.boards[item.place], name));
    changePack(pack, Library::tr("Renamed “%1”.").arg(item.title));
}

void LibraryCommands::duplicate() {
    const LibraryItem item = view_.selection().first();
    if (!model_.pack())
        return finish(library_.duplicate(item));
    Pack pack = *model_.pack();
    pack.boards.insert(pack.boards.begin() + item.place, *item.cover);
    changePack(pack, Library::tr("Made a copy of “%1”.").arg(item.title), item.place + 1, 1);
}

void LibraryCommands::remove() {
    if (!model_.pack())
        return finish(library_.remove(view_.selection()));
    finish(library_.removeFromPack(view_.selection()));
}

void LibraryCommands::removeForGood() {
    const QList<LibraryItem> items = view_.selection();
    const QString question =
        items.size() == 1
            ? tr("Delete “%1” for good?").arg(items.first().title)
            : tr("Delete %n item(s) for good?", nullptr, static_cast<int>(items.size()));
    const auto remove = [this, items] {
        if (const auto removed = library_.removeForGood(items))
            Q_EMIT announced(tr("Deleted for good."));
        else
            finish(removed);
    };
    showQuestion(view_, {question, deletions::inWords(deletions::Finality::ForGood)},
                 {{tr("Cancel"), QMessageBox::RejectRole},
                  {tr("Delete for Good"), QMessageBox::DestructiveRole, remove}});
}

void LibraryCommands::moveTo(const QString& folder) {
    const QList<LibraryItem> items = view_.selection();
    if (items.isEmpty())
        return;
    const auto moved =
        model_.pack() ? library_.takeOutOfPack(items, folder) : library_.move(items, folder);
    finish(moved ? Library::Made{} : moved);
}

void LibraryCommands::addFolder() {
    askForName(view_, {tr("New Folder"), tr("&Name:"), tr("New Folder")},
               [this](const QString& name) {
                   finish(library_.addFolder(name, model_.browsing().folder));
               });
}

QList<LibraryItem> LibraryCommands::inOrderOfPlay(QList<LibraryItem> items) const {
    if (!model_.pack() && model_.browsing().order == Browsing::Order::Newest)
        std::ranges::reverse(items);
    return items;
}

void LibraryCommands::makePack(const QList<LibraryItem>& first) {
    const Pack blank{tr("New Pack").toStdString(), roster_.signature().toStdString()};
    GreetingDialog::ask(view_, GreetingDialog::Task::NewPack, blank,
                        [this, items = first + inOrderOfPlay(view_.selection())](const Pack& pack) {
                            finish(library_.makePack(pack, items, model_.browsing().folder));
                        });
}

void LibraryCommands::addToPack(const LibraryItem& pack) {
    const auto added = library_.addToPack(pack, inOrderOfPlay(view_.selection()));
    finish(added ? Library::Made{pack.path} : added);
}

void LibraryCommands::dropOn(const LibraryItem& target) {
    if (target.kind == LibraryItem::Kind::Folder)
        moveTo(target.path);
    else if (target.kind == LibraryItem::Kind::Pack)
        addToPack(target);
    else
        makePack({target});
}

void LibraryCommands::share() {
    const QList<LibraryItem> items = subject();
    for (const LibraryItem& item : items)
        if (const auto unsaved = findUnsaved_ ? findUnsaved_(item.path) : std::nullopt)
            return showQuestion(
                view_,
                {tr("“%1” has changes in the editor that are not saved. Your friend would not get "
                    "them.")
                     .arg(item.title)},
                {{tr("Go to the Editor"), QMessageBox::AcceptRole,
                  [this, unsaved] { Q_EMIT editRequested(unsaved->path, unsaved->index); }},
                 {tr("Share Anyway"), QMessageBox::ActionRole,
                  [this, items] { shareAsSaved(items); }},
                 {tr("Cancel"), QMessageBox::RejectRole}});
    shareAsSaved(items);
}

void LibraryCommands::shareAsSaved(const QList<LibraryItem>& items) {
    BoardOrPack shared = Pack();
    for (const LibraryItem& item : inOrderOfPlay(items)) {
        const auto content = contentOf(item);
        if (!content)
            return finish(content.error());
        if (items.size() == 1)
            shared = *content;
        else
            std::ranges::copy(boardsIn(*content),
                              std::back_inserter(std::get<Pack>(shared).boards));
    }
    if (boardsIn(shared).size() > limits::packBoards)
        return finish(tr("A pack holds at most %L1 boards.").arg(limits::packBoards));
    Q_EMIT shareRequested(shared);
}

void LibraryCommands::editGreeting() {
    const QString path = subject().first().path;
    const auto pack = packToChange(path);
    if (!pack)
        return finish(pack.error());
    GreetingDialog::ask(view_, GreetingDialog::Task::Change, *pack, [this, path](Pack greeted) {
        // The boards may have changed while the dialog was open.
        const auto now = packToChange(path);
        if (!now)
            return finish(now.error());
        greeted.boards = now->boards;
        if (greeted != *now)
            finish(library_.rewrite(path, greeted, tr("Changed the pack.")));
    });
}

void LibraryCommands::undo() {
    const QString step = library_.lastStep();
    const auto undone = library_.undo();
    if (!undone)
        return finish(undone);
    view_.choose({LibraryItem::keyOf(undone->path)});
    Q_EMIT announced(tr("Undone: %1").arg(step));
}

void LibraryCommands::moveBefore(int place) {
    if (!model_.pack())
        return;
    const QList<LibraryItem> items = view_.selection();
    Pack pack = *model_.pack();
    const std::vector<AnyBoard> moved = takenFrom(pack, items);
    place -= static_cast<int>(std::ranges::count_if(
        items, [place](const LibraryItem& item) { return item.place < place; }));
    place = std::clamp(place, 0, static_cast<int>(pack.boards.size()));
    pack.boards.insert(pack.boards.begin() + place, moved.begin(), moved.end());
    changePack(pack, tr("Moved to place %L1.").arg(place + 1), place, items.size());
}

void LibraryCommands::shift(int by) {
    const QList<LibraryItem> items = view_.selection();
    moveBefore(by < 0 ? items.first().place + by : items.last().place + 1 + by);
}

void LibraryCommands::setUnlocks(bool unlocks) {
    if (!model_.pack())
        return;
    Pack pack = *model_.pack();
    pack.unlocks = unlocks;
    changePack(pack, tr("Changed the pack."));
}

QList<LibraryItem> LibraryCommands::subject() const {
    if (!model_.pack())
        return view_.selection();
    return {
        {.path = model_.browsing().pack, .title = QString::fromStdString(model_.pack()->title)}};
}

/// `count` boards from `first` are selected afterwards.
void LibraryCommands::changePack(const Pack& pack, const QString& step, int first,
                                 qsizetype count) {
    const QString path = model_.browsing().pack;
    if (pack == *model_.pack())
        return;
    const auto changed = library_.rewrite(path, pack, step);
    finish(changed ? Library::Made{} : changed);
    QStringList keys;
    for (int place = first; place < first + count; ++place)
        keys << LibraryItem::keyOf(path, place);
    if (changed && count > 0)
        view_.choose(keys);
}

void LibraryCommands::finish(const Library::Outcome& outcome) {
    if (!outcome) {
        Q_EMIT failed(outcome.error());
        return;
    }
    if (!outcome->path.isEmpty())
        view_.choose({LibraryItem::keyOf(outcome->path)});
    Q_EMIT announced(library_.lastStep());
}

} // namespace serpentine
