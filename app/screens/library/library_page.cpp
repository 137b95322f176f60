#include "app/screens/library/library_page.h"

#include "app/data/store_keeper.h"
#include "app/game/catalogue/game_info.h"
#include "app/screens/library/greeting_dialog.h"
#include "app/ui/button.h"
#include "app/ui/picture_box.h"
#include "resources/art/mascot.h"
#include "resources/files/board_file.h"
#include "resources/speech/announce.h"
#include "resources/theme/action_label.h"
#include "resources/theme/drawing.h"
#include "resources/theme/mnemonic.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace serpentine {
namespace {

QPushButton* buttonFor(QAction* action, const char* name) {
    auto* button = new QPushButton;
    button->setObjectName(name);
    const auto follow = [button, action] {
        button->setText(labelOf(*action));
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void paintWaitingMascot(QPainter& painter, const QRectF& area, const Theme& theme) {
    paintMascot(painter, area, {.stance = Mascot::Stance::Coiled, .look = {0.7, -0.7}}, theme);
}

QLabel* quietLabel() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", "quiet");
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace

LibraryPage::LibraryPage(Library& library, Browsing& browsing, const Roster& roster,
                         StoreKeeper& scores)
    : library_(library), browsing_(browsing),
      model_(new LibraryModel(library, roster, browsing, this)), view_(new LibraryView(*model_)),
      commands_(new LibraryCommands(library, *model_, *view_, roster)),
      actions_(new LibraryActions(*this, library, *model_, *view_, *commands_)),
      up_(new QPushButton), search_(new QLineEdit(browsing.search)), order_(new QComboBox),
      greeting_(new Button("greet", labelOf(*actions_->greet()), tones::orange)),
      //: A check box: each board opens once the one before it is won.
      unlocks_(new QCheckBox(tr("Unlock in order"))),
      mascot_(new PictureBox(paintWaitingMascot, {9, 8})), empty_(quietLabel()),
      message_(quietLabel()) {
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addLayout(makeTopRow());
    page->addWidget(view_, 1);
    page->addLayout(makeBottomRow());
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setContentsMargins(80, 8, 80, 0);
    auto* middle = new QVBoxLayout(view_->viewport());
    middle->addStretch();
    middle->addWidget(mascot_, 0, Qt::AlignHCenter);
    middle->addWidget(empty_);
    middle->addStretch();
    setFocusProxy(view_);

    connect(view_, &LibraryView::opened, actions_->open(), &QAction::trigger);
    connect(actions_->open(), &QAction::triggered, this, &LibraryPage::open);
    connect(actions_->edit(), &QAction::triggered, this, &LibraryPage::edit);
    connect(actions_, &LibraryActions::designRequested, this, &LibraryPage::designRequested);
    connect(actions_, &LibraryActions::pasteRequested, this, &LibraryPage::pasteRequested);
    // Queued, so that no question opens while the mouse is still held by the drag.
    connect(view_, &LibraryView::droppedOn, commands_, &LibraryCommands::dropOn,
            Qt::QueuedConnection);
    connect(view_, &LibraryView::droppedBefore, commands_, &LibraryCommands::moveBefore,
            Qt::QueuedConnection);
    connect(commands_, &LibraryCommands::announced, this, &LibraryPage::showMessage);
    connect(commands_, &LibraryCommands::shareRequested, this, &LibraryPage::shareRequested);
    connect(commands_, &LibraryCommands::editRequested, this, &LibraryPage::editRequested);
    connect(commands_, &LibraryCommands::failed, this, &LibraryPage::failed);
    connect(model_, &LibraryModel::updated, this, &LibraryPage::showPlace);

    model_->update();
    view_->choose({browsing.current});
    library.refresh();
    // Two queries: only unassisted games count for the best score, but all count for stars.
    for (const bool fairOnly : {true, false})
        scores.start([filter = GameFilter{.mode = boardMode,
                                          .player = roster.current().name,
                                          .fairOnly = fairOnly}](
                         Store& store) { return store.statistics().personalBests(filter); },
                     this,
                     [this](const auto& games) {
                         model_->setBestGames(games ? *games : QList<GameRecord>());
                     });
}

QLayout* LibraryPage::makeTopRow() {
    up_->setObjectName("up");
    up_->setAcceptDrops(true);
    up_->installEventFilter(this);
    connect(up_, &QPushButton::clicked, this, &LibraryPage::goUp);

    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search titles and authors"));
    search_->setAccessibleName(search_->placeholderText());

    search_->setAcceptDrops(false);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        browsing_.search = text;
        model_->update();
        view_->choose({});
    });
    connect(search_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    new QShortcut(
        QKeySequence::Find, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); },
        Qt::WidgetWithChildrenShortcut);

    order_->setObjectName("order");
    order_->setAccessibleName(tr("Sort by"));
    order_->addItems(
        {tr("Newest first"), tr("By title"), tr("By author"), tr("Most stars"), tr("Best score")});
    order_->setCurrentIndex(static_cast<int>(browsing_.order));
    connect(order_, &QComboBox::currentIndexChanged, this, [this](int index) {
        browsing_.order = static_cast<Browsing::Order>(index);
        model_->update();
        view_->choose({});
    });

    // The row gives it the height of its neighbours.
    greeting_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(greeting_, &QPushButton::clicked, actions_->greet(), &QAction::trigger);
    unlocks_->setObjectName("unlocks");
    connect(unlocks_, &QCheckBox::clicked, commands_, &LibraryCommands::setUnlocks);

    auto* add = new QPushButton(tr("New"));
    add->setMenu(actions_->newMenu());
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 0, 0);
    for (QWidget* part : QWidgetList{up_, search_, order_, greeting_, unlocks_, add})
        row->addWidget(part, part == search_ || part == unlocks_ ? 1 : 0);
    return row;
}

QLayout* LibraryPage::makeBottomRow() {
    auto* more = new QPushButton(tr("More"));
    more->setMenu(actions_->menu());
    QPushButton* play = buttonFor(actions_->open(), "open");
    play->setProperty("role", "primary");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(message_, 1);
    for (QPushButton* button :
         {buttonFor(actions_->undo(), "undo"), more, buttonFor(actions_->edit(), "edit"),
          buttonFor(actions_->share(), "share"), play})
        row->addWidget(button);
    return row;
}

void LibraryPage::setUnsavedFinder(LibraryCommands::UnsavedFinder find) {
    commands_->setUnsavedFinder(std::move(find));
}

void LibraryPage::reveal(const QString& path) {
    goTo(QFileInfo(path).path(), {}, path);
}

void LibraryPage::open() {
    const LibraryItem item = view_->selection().value(0);
    browsing_.current = item.key();
    if (item.kind == LibraryItem::Kind::Folder)
        goTo(item.path);
    else if (item.place >= 0)
        Q_EMIT packBoardChosen(*model_->pack(), item.place);
    else
        Q_EMIT fileChosen(item.path);
}

void LibraryPage::edit() {
    const LibraryItem item = view_->selection().value(0);
    browsing_.current = item.key();
    if (item.kind == LibraryItem::Kind::Pack)
        goTo(item.folder, item.path);
    else
        Q_EMIT editRequested(item.path, item.place);
}

void LibraryPage::goTo(const QString& folder, const QString& pack, const QString& selected) {
    view_->setFocus();
    browsing_.folder = folder;
    browsing_.pack = pack;
    search_->clear();
    model_->update();
    view_->choose(selected.isEmpty() ? QStringList() : QStringList{LibraryItem::keyOf(selected)});
    message_->setText(pack.isEmpty() ? QString()
                                     : tr("Drag the boards into order, or move them with More."));
}

QString LibraryPage::here() const {
    return model_->pack() ? browsing_.pack : browsing_.folder;
}

bool LibraryPage::canGoUp() const {
    return model_->pack() || browsing_.folder != library_.root();
}

void LibraryPage::goUp() {
    goTo(QFileInfo(here()).path(), {}, here());
}

void LibraryPage::showPlace() {
    const Pack* pack = model_->pack();
    QString name =
        pack ? titleOf(titledAfter(here(), Pack{pack->title})) : QFileInfo(here()).fileName();
    name = fontMetrics().elidedText(name, Qt::ElideMiddle, 12 * fontMetrics().height());
    //: %1 is a folder or a pack.
    up_->setAccessibleName(tr("Leave “%1”").arg(name));
    up_->setText("↑  " + withoutMnemonic(name));
    up_->setHidden(!canGoUp());
    for (QWidget* part : QWidgetList{search_, order_})
        part->setHidden(pack != nullptr);
    for (QWidget* part : QWidgetList{greeting_, unlocks_})
        part->setHidden(pack == nullptr);
    if (pack) {
        unlocks_->setChecked(pack->unlocks);
        greeting_->setPicture([preview = sceneryPreview(pack->scenery)](
                                  QPainter& painter, const QRectF& area, const Theme& theme) {
            preview(painter, squareIn(area, 0.75), theme);
        });
    }
    if (model_->rowCount() > 0 || !library_.items())
        empty_->clear();
    else if (!browsing_.search.isEmpty())
        empty_->setText(tr("Nothing here matches the search."));
    else if (canGoUp())
        empty_->setText(
            tr("There is nothing in here yet. Boards can be dragged onto it from outside."));
    else
        empty_->setText(tr("Boards that you save in the editor appear here, each with its own "
                           "scores. Make one with New, or paste a friend's with Ctrl+V."));
    for (QWidget* part : QWidgetList{mascot_, empty_})
        part->setHidden(empty_->text().isEmpty());
    view_->setAccessibleDescription(empty_->text());
}

void LibraryPage::showMessage(const QString& message) {
    message_->setText(fontMetrics().elidedText(message, Qt::ElideMiddle,
                                               2 * message_->width() - 6 * fontMetrics().height()));
    announce(*this, message);
}

bool LibraryPage::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate && isVisible())
        library_.refresh();
    // Esc leaves a search or a folder before it leaves the page.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (canGoUp() || !browsing_.search.isEmpty())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool LibraryPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    drag->setAccepted(drag->mimeData()->hasFormat(LibraryView::draggedItems));
    if (event->type() == QEvent::Drop && drag->isAccepted())
        QTimer::singleShot(0, this, [this] { commands_->moveTo(QFileInfo(here()).path()); });
    return true;
}

void LibraryPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !browsing_.search.isEmpty())
        goTo(browsing_.folder);
    else if ((event->key() == Qt::Key_Escape || event->key() == Qt::Key_Backspace) && canGoUp())
        goUp();
    else
        QWidget::keyPressEvent(event);
}

} // namespace serpentine
