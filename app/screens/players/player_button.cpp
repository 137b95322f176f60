#include "app/screens/players/player_button.h"

#include "app/data/deletions.h"
#include "app/data/store_keeper.h"
#include "resources/theme/mnemonic.h"

#include <QActionGroup>
#include <QMenu>

namespace serpentine {

PlayerButton::PlayerButton(Roster& roster, StoreKeeper& scores) : roster_(roster), scores_(scores) {
    setObjectName("player");
    setAutoDefault(true);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &PlayerButton::fillMenu);
    connect(&roster, &Roster::changed, this, &PlayerButton::showName);
    showName();
}

void PlayerButton::showName() {
    const QString& name = roster_.current().name;
    setText(withoutMnemonic(
        fontMetrics().elidedText(name, Qt::ElideRight, 9 * fontMetrics().height())));
    setAccessibleName(tr("Player: %1").arg(name));
}

void PlayerButton::fillMenu() {
    using enum PlayerDialog::Task;
    menu()->clear();
    delete menu()->findChild<QActionGroup*>();
    auto* people = new QActionGroup(menu());
    for (const Player& player : roster_.players()) {
        QAction* action = menu()->addAction(withoutMnemonic(player.name), this,
                                            [this, name = player.name] { roster_.choose(name); });
        people->addAction(action)->setCheckable(true);
        action->setChecked(player.id == roster_.current().id);
    }
    menu()->addSeparator();
    addTask("addPlayer", tr("&Add a Player…"), Add);
    // These would have to wait for the history's migration.
    if (scores_.upgradeShare())
        return;
    addTask("renamePlayer", tr("&Rename…"), Rename);
    addTask("mergePlayers", tr("&Merge…"), Merge)->setEnabled(roster_.players().size() > 1);
    addTask("removePlayer", tr("Remo&ve…"), Remove)->setEnabled(!roster_.isBlank());
    if (deletions::canUndo(roster_.folders(), UndoSeries::Players))
        addTask("undoPlayers", tr("&Undo the Last Merge or Removal…"), Undo);
}

QAction* PlayerButton::addTask(const char* name, const QString& text, PlayerDialog::Task task) {
    QAction* action = menu()->addAction(text, this, [this, task] {
        auto* dialog = new PlayerDialog(task, roster_, scores_, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &PlayerDialog::reported, this, &PlayerButton::reported);
        dialog->open();
    });
    action->setObjectName(name);
    return action;
}

} // namespace serpentine
