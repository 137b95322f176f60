#include "app/screens/library/library_actions.h"

#include "resources/files/name_order.h"
#include "resources/theme/mnemonic.h"

#include <QDir>
#include <QMenu>

namespace serpentine {
namespace {

using Selection = QList<LibraryItem>;

bool isOne(const Selection& items) {
    return items.size() == 1;
}

bool isAny(const Selection& items) {
    return !items.isEmpty();
}

bool isOneFile(const Selection& items) {
    return isOne(items) && items.first().kind != LibraryItem::Kind::Folder;
}

bool isOwnPack(const LibraryItem& item) {
    return item.kind == LibraryItem::Kind::Pack && !item.imported;
}

bool areBoards(const Selection& items) {
    return isAny(items) && std::ranges::all_of(items, [](const LibraryItem& item) {
               return item.kind != LibraryItem::Kind::Folder &&
                      item.kind != LibraryItem::Kind::Unreadable;
           });
}

} // namespace

LibraryActions::LibraryActions(QWidget& page, const Library& library, const LibraryModel& model,
                               LibraryView& view, LibraryCommands& commands)
    : QObject(&page), page_(page), library_(library), model_(model), view_(view),
      commands_(commands), menu_(new QMenu(&page)), new_(new QMenu(&page)) {
    const auto run = [&commands](void (LibraryCommands::*command)()) {
        return std::bind_front(command, &commands);
    };
    open_ = add(menu_, {}, {}, isOne);
    edit_ = add(menu_, {}, Qt::Key_F4, [](const Selection& items) {
        return isOne(items) && areBoards(items) &&
               (!items.first().imported || items.first().kind != LibraryItem::Kind::Pack);
    });
    share_ = add(
        menu_, tr("&Share…"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [this](const Selection& items) { return model_.pack() || areBoards(items); },
        run(&LibraryCommands::share));
    greet_ = add(
        menu_, tr("Greeting and S&cenery…"), Qt::CTRL | Qt::Key_G,
        [this](const Selection& items) {
            return model_.pack() || (isOne(items) && isOwnPack(items.first()));
        },
        run(&LibraryCommands::editGreeting));
    addArranging();
    menu_->addSeparator();
    add(menu_, tr("&Rename…"), Qt::Key_F2, isOne, run(&LibraryCommands::rename));
    add(menu_, tr("D&uplicate"), Qt::CTRL | Qt::Key_D, isOneFile, run(&LibraryCommands::duplicate));
    add(menu_, tr("&Delete"), Qt::Key_Delete, isAny, run(&LibraryCommands::remove));
    add(
        menu_, tr("Delete for G&ood…"), Qt::SHIFT | Qt::Key_Delete,
        [this](const Selection& items) { return !model_.pack() && isAny(items); },
        run(&LibraryCommands::removeForGood));
    undo_ = add(
        nullptr, tr("Undo"), QKeySequence::Undo,
        [this](const Selection&) { return !library_.lastStep().isEmpty(); },
        run(&LibraryCommands::undo));

    add(
        new_, tr("&Board"), {}, [](const Selection&) { return true; },
        [this] { Q_EMIT designRequested(); });
    add(
        new_, tr("Paste a Friend's Board"), {}, [](const Selection&) { return true; },
        [this] { Q_EMIT pasteRequested(); });
    add(new_, tr("&Pack of the Selected Boards…"), {}, areBoards, [this] { commands_.makePack(); });
    add(
        new_, tr("&Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
        [this](const Selection&) { return !model_.pack(); }, run(&LibraryCommands::addFolder));

    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { menu_->popup(view_.viewport()->mapToGlobal(point)); });
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LibraryActions::refresh);
    connect(&model, &LibraryModel::updated, this, &LibraryActions::refresh);
    refresh();
}

QAction* LibraryActions::add(QMenu* menu, const QString& text, const QKeySequence& key,
                             const Test& suits, const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setAutoRepeat(false);
    // The list may have changed under an open menu.
    if (run)
        connect(action, &QAction::triggered, this, [this, suits, run] {
            if (suits(view_.selection()))
                run();
        });
    page_.addAction(action);
    if (menu)
        menu->addAction(action);
    tests_.append({action, suits});
    return action;
}

void LibraryActions::addArranging() {
    const auto inPack = [this](const Selection& items) { return model_.pack() && isAny(items); };
    const auto popUp = [this](void (LibraryActions::*fill)(QMenu&)) {
        return [this, fill] {
            auto* choices = new QMenu(&page_);
            choices->setAttribute(Qt::WA_DeleteOnClose);
            (this->*fill)(*choices);
            choices->popup(
                view_.viewport()->mapToGlobal(view_.visualRect(view_.currentIndex()).center()));
            choices->setActiveAction(choices->actions().first());
        };
    };
    menu_->addSeparator();
    add(menu_, tr("Add to &Pack…"), Qt::CTRL | Qt::Key_P, areBoards,
        popUp(&LibraryActions::fillPackMenu));
    add(menu_, tr("Move to &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, isAny,
        popUp(&LibraryActions::fillFolderMenu));
    add(menu_, tr("Move Ear&lier"), Qt::CTRL | Qt::Key_Left, inPack, [this] {
        commands_.shift(-1);
    })->setAutoRepeat(true);
    add(menu_, tr("Move La&ter"), Qt::CTRL | Qt::Key_Right, inPack, [this] {
        commands_.shift(1);
    })->setAutoRepeat(true);
}

void LibraryActions::fillPackMenu(QMenu& menu) {
    menu.addAction(tr("&New Pack…"), this, [this] { commands_.makePack(); });
    menu.addSeparator();
    for (const LibraryItem& item : *library_.items())
        if (isOwnPack(item))
            menu.addAction(withoutMnemonic(item.title), this,
                           [this, item] { commands_.addToPack(item); });
}

void LibraryActions::fillFolderMenu(QMenu& menu) {
    QStringList folders;
    for (const LibraryItem& item : *library_.items())
        if (item.kind == LibraryItem::Kind::Folder)
            folders << item.path;
    std::ranges::sort(folders, namedBefore);
    menu.addAction(tr("My Boards"), this, [this] { commands_.moveTo(library_.root()); });
    for (const QString& folder : folders)
        menu.addAction(withoutMnemonic(QDir(library_.root())
                                           .relativeFilePath(folder)
                                           .replace(u'/', QStringLiteral(" › "))),
                       this, [this, folder] { commands_.moveTo(folder); });
}

void LibraryActions::refresh() {
    const Selection items = view_.selection();
    for (const auto& [action, suits] : tests_)
        action->setEnabled(suits(items));
    const auto kind = items.isEmpty() ? LibraryItem::Kind::Board : items.first().kind;
    open_->setText(kind == LibraryItem::Kind::Folder ? tr("&Open") : tr("Pl&ay"));
    edit_->setText(kind == LibraryItem::Kind::Pack ? tr("Arran&ge") : tr("&Edit"));
}

} // namespace serpentine
