#include "app/screens/library/library_commands.h"

#include "app/data/deletions.h"
#include "core/base/limits.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/board_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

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

LibraryCommands::LibraryCommands(Library& library, const LibraryModel& model, LibraryView& view)
    : QObject(&view), library_(library), model_(model), view_(view) {}

void LibraryCommands::rename() {
    const LibraryItem item = view_.selection().first();
    askForName(tr("Rename"), item.title, std::bind_front(&LibraryCommands::renameTo, this, item));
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
    Pack pack = *model_.pack();
    const auto count = static_cast<int>(takenFrom(pack, view_.selection()).size());
    changePack(pack, tr("Took %n board(s) out of the pack.", nullptr, count));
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
    const auto moved = library_.move(view_.selection(), folder);
    finish(moved ? Library::Made{} : moved);
}

void LibraryCommands::addFolder() {
    askForName(tr("New Folder"), tr("New Folder"), [this](const QString& name) {
        finish(library_.addFolder(name, model_.browsing().folder));
    });
}

void LibraryCommands::makePack(const QList<LibraryItem>& first) {
    if (const auto boards = boardsOf(first + view_.selection()))
        askForName(tr("New Pack"), tr("New Pack"), [this, boards](const QString& name) {
            finish(library_.add(withTitle(Pack{.boards = *boards}, name), model_.browsing().folder,
                                tr("Made the pack “%1”.").arg(name)));
        });
}

void LibraryCommands::addToPack(const LibraryItem& pack) {
    auto opened = openBoardOrPack(pack.path);
    Pack* target = opened && !opened->imported ? std::get_if<Pack>(&opened->content) : nullptr;
    if (!target)
        return finish(opened ? tr("“%1” cannot be changed.").arg(pack.title) : opened.error());
    const auto boards = boardsOf(view_.selection());
    if (!boards)
        return;
    std::ranges::copy(*boards, std::back_inserter(target->boards));
    const auto added =
        library_.rewrite(pack.path, opened->content,
                         tr("Added %n board(s) to “%1”.", nullptr, static_cast<int>(boards->size()))
                             .arg(pack.title));
    finish(added ? Library::Made{} : added);
}

void LibraryCommands::dropOn(const LibraryItem& target) {
    if (target.kind == LibraryItem::Kind::Folder)
        moveTo(target.path);
    else if (target.kind == LibraryItem::Kind::Pack)
        addToPack(target);
    else
        makePack({target});
}

void LibraryCommands::copyCode() {
    const QList<LibraryItem> items = view_.selection();
    auto boards = boardsOf(items);
    if (!boards)
        return;
    if (boards->size() > limits::packBoards)
        return finish(tr("A pack holds at most %L1 boards.").arg(limits::packBoards));
    BoardOrPack content = Pack{.boards = *boards};
    if (items.size() == 1 && items.first().place >= 0)
        content = boards->front();
    else if (const auto opened = openBoardOrPack(items.first().path); opened && items.size() == 1)
        content = titledAfter(items.first().path, opened->content);
    const auto code = shareCode(content);
    if (!code)
        return finish(code.error());
    QGuiApplication::clipboard()->setText(code->text);
    Q_EMIT announced(tr("Copied a code of %Ln character(s). Your friend pastes it with Ctrl+V.",
                        nullptr, static_cast<int>(code->text.size())));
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

void LibraryCommands::setTerms(const QString& author, bool unlocks) {
    if (!model_.pack())
        return;
    Pack pack = *model_.pack();
    pack.author = author.simplified().toStdString();
    pack.unlocks = unlocks;
    changePack(pack, tr("Changed the pack."));
}

void LibraryCommands::askForName(const QString& title, const QString& suggestion,
                                 const std::function<void(const QString&)>& done) {
    auto* dialog = new QInputDialog(&view_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("&Name:"));
    dialog->setTextValue(suggestion);
    auto* field = dialog->findChild<QLineEdit*>();
    field->setMaxLength(limits::textCharacters);
    field->setMinimumWidth(22 * field->fontMetrics().height());
    connect(dialog, &QDialog::accepted, this, [dialog, done] {
        if (const QString name = dialog->textValue().simplified(); !name.isEmpty())
            done(name);
    });
    dialog->open();
}

std::optional<std::vector<AnyBoard>> LibraryCommands::boardsOf(const QList<LibraryItem>& items) {
    std::vector<AnyBoard> boards;
    for (const LibraryItem& item : items) {
        const auto opened = item.place >= 0 ? OpenedFile{*item.cover} : openBoardOrPack(item.path);
        if (!opened) {
            finish(item.title + ": " + opened.error());
            return std::nullopt;
        }
        const BoardOrPack content =
            item.place >= 0 ? opened->content : titledAfter(item.path, opened->content);
        std::ranges::copy(boardsIn(content), std::back_inserter(boards));
    }
    return boards;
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
