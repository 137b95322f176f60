#include "editor/editor_page.h"

#include "editor/commands/edit_actions.h"
#include "editor/commands/file_actions.h"
#include "editor/commands/help_actions.h"
#include "editor/commands/workbench.h"
#include "editor/panels/check_panel.h"
#include "editor/panels/icons.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/property_panel.h"
#include "editor/panels/sidebar.h"
#include "editor/panels/status_line.h"
#include "editor/panels/tab_strip.h"
#include "editor/panels/widgets.h"
#include "editor/view/canvas.h"
#include "editor/view/narrator.h"
#include "resources/dialogs/message_box.h"
#include "resources/theme/action_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QShowEvent>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace serpentine {
namespace {

QString hintFor(const Toolbox& toolbox, bool usesKeys) {
    if (usesKeys && toolbox.kind() == Toolbox::Kind::Brush)
        return EditorPage::tr("Arrows move. Space draws. Tab goes to the pieces.");
    if (toolbox.placesMarker())
        return EditorPage::tr("Click to place it. The eraser (E) removes it.");
    switch (toolbox.kind()) {
    case Toolbox::Kind::Fill:
        return EditorPage::tr("Click to fill an area of squares that are the same.");
    case Toolbox::Kind::Rectangle:
        return EditorPage::tr("Drag to draw a rectangle. Shift draws only its outline.");
    case Toolbox::Kind::Erase: return EditorPage::tr("Drag to erase. Shift erases a line.");
    case Toolbox::Kind::Select:
        return EditorPage::tr("Drag to select, then drag to move. X and Y flip, Z rotates.");
    case Toolbox::Kind::Brush: break;
    }
    return EditorPage::tr("Drag to draw. Shift draws a line. Right-click picks from the board.");
}

QPushButton* buttonOf(QAction& action, QWidget& page) {
    auto* button = new QPushButton(labelOf(action).remove(u'…'), &page);
    button->setToolTip(action.toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

} // namespace

EditorPage::EditorPage(const Folders& folders, IniFile& settings, std::uint64_t seed,
                       QWidget* parent)
    : QWidget(parent),
      bench_(std::make_unique<Workbench>(*this, settings, folders.boards, folders.recovery, seed)),
      canvas_(new Canvas(bench_->document, bench_->toolbox, bench_->analyser)),
      status_(new StatusLine), helpActions_(new HelpActions(*this, *bench_, seed)),
      check_(
          new CheckPanel(bench_->document, bench_->analyser, *canvas_, helpActions_->actions())) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeTopRow());
    layout->addWidget(new Rule(Qt::Horizontal));
    auto* middle = new QHBoxLayout;
    layout->addLayout(middle, 1);
    auto* boards = new QVBoxLayout;
    middle->addLayout(boards, 1);
    boards->addWidget(tabStrip_ = new TabStrip(*bench_));
    boards->addWidget(canvas_, 1);
    middle->addWidget(new Rule(Qt::Vertical));
    middle->addWidget(sidebar_ = makeSidebar());
    layout->addWidget(new Rule(Qt::Horizontal));
    layout->addWidget(status_);

    setFocusProxy(canvas_);
    connectStatus();
    new Narrator(*bench_, *canvas_);
    connect(&bench_->document, &Document::replaced, canvas_, [this] {
        if (isVisible())
            canvas_->setFocus();
    });
    connect(&bench_->document, &Document::statusChanged, this, &EditorPage::documentChanged);
    connect(&bench_->saver, &Saver::saved, this, &EditorPage::saved);
    connect(fileActions_, &FileActions::shareRequested, this, &EditorPage::shareRequested);
    connect(&bench_->files, &FileCommands::pasteHandedOn, this, &EditorPage::pasteHandedOn);
}

EditorPage::~EditorPage() {
    // The widgets refer to the workbench, so they must be destroyed before it.
    setFocusProxy(nullptr);
    canvas_->clearFocus();
    delete tabStrip_;
    delete sidebar_;
    delete canvas_;
}

bool EditorPage::hasRecoverableWork(const QString& recoveryFolder) {
    return Recovery::findAbandoned(recoveryFolder).has_value();
}

void EditorPage::recover() {
    bench_->files.recover();
}

void EditorPage::adopt(EditorPage& old) {
    bench_->tabs.exchangeWith(old.bench_->tabs);
}

void EditorPage::edit(const AnyBoard& board, Source source) {
    source == Source::Fleeting ? bench_->files.editUnsaved(board) : bench_->files.edit(board);
}

bool EditorPage::openFile(const QString& path, int index) {
    return bench_->files.open({path, index});
}

void EditorPage::confirmDiscard(const std::function<void()>& then) {
    bench_->files.confirmDiscard(then);
}

void EditorPage::setAuthor(const QString& author) {
    bench_->saver.setAuthor(author);
}

void EditorPage::catchUpWithFiles() {
    bench_->follower.catchUp();
}

void EditorPage::followFiles(const QList<Relocation>& moves) {
    bench_->follower.follow(moves);
}

AnyBoard EditorPage::board() const {
    return bench_->document.board();
}

QString EditorPage::documentName() const {
    return bench_->document.name();
}

QString EditorPage::filePath() const {
    return bench_->document.path();
}

bool EditorPage::isModified() const {
    return bench_->document.isModified();
}

bool EditorPage::hasUnsavedWork() const {
    for (int index = 0; index < bench_->tabs.count(); ++index)
        if (bench_->tabs.at(index).isModified())
            return true;
    return false;
}

std::optional<BoardPlace> EditorPage::unsavedIn(const QString& path) {
    return bench_->follower.unsavedIn(path);
}

QList<QAction*> EditorPage::fileActions() const {
    return fileActions_->actions();
}

QList<QMenu*> EditorPage::menus() const {
    return {editActions_->editMenu(), editActions_->toolsMenu(), editActions_->viewMenu()};
}

void EditorPage::showEvent(QShowEvent* event) {
    bench_->analyser.setActive(true);
    if (!event->spontaneous())
        canvas_->setFocus();
}

void EditorPage::hideEvent(QHideEvent* /*event*/) {
    bench_->toolbox.release();
    bench_->analyser.setActive(false);
    bench_->tabs.flush();
}

void EditorPage::resizeEvent(QResizeEvent* /*event*/) {
    sidebar_->fitTo(size());
}

QLayout* EditorPage::makeTopRow() {
    auto* toolBar = new QToolBar(tr("Editor tools"), this);
    toolBar->setIconSize(QSize(1, 1) * (fontMetrics().height() + 4));
    QAction* leave = toolBar->addAction(iconOf(Glyph::Back), tr("Home"));
    leave->setToolTip(tr("Go to Home. The board stays open."));
    connect(leave, &QAction::triggered, this, &EditorPage::leaveRequested);
    static_cast<QToolButton*>(toolBar->widgetForAction(leave))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar->addSeparator();
    fileActions_ = new FileActions(*this, *bench_, *toolBar);
    editActions_ = new EditActions(*this, *bench_, *canvas_, *toolBar);
    // The other buttons have keys and menu items; this one has only the Tab key.
    toolBar->widgetForAction(leave)->setFocusPolicy(Qt::TabFocus);

    QAction* play = pageAction(*this, tr("&Test Play"), {Qt::Key_F5}, [this] { testPlay(); });
    editActions_->toolsMenu()->addSeparator();
    editActions_->toolsMenu()->addActions(helpActions_->actions());
    editActions_->toolsMenu()->addAction(play);
    QPushButton* shareButton = buttonOf(*fileActions_->share(), *this);
    shareButton->setObjectName("share");
    QPushButton* playButton = buttonOf(*play, *this);
    playButton->setProperty("role", "primary");

    bots_ = new QComboBox(this);
    bots_->setObjectName("testBots");
    bots_->setAccessibleName(tr("Bots in a test play"));
    bots_->setToolTip(bots_->accessibleName());
    bots_->setFocusPolicy(Qt::TabFocus);
    bots_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(&bench_->document, &Document::boardChanged, this, &EditorPage::offerBots);
    offerBots();

    auto* row = new QHBoxLayout;
    row->setContentsMargins(2, 3, 8, 3);
    row->addWidget(toolBar, 1);
    row->addWidget(shareButton);
    row->addSpacing(6);
    row->addWidget(bots_);
    row->addSpacing(6);
    row->addWidget(playButton);
    return row;
}

Sidebar* EditorPage::makeSidebar() {
    auto* palette = new PalettePanel(bench_->document, bench_->toolbox);
    palette->takeDigitsOf(*this);
    auto* properties = new PropertyPanel(bench_->document);
    connect(properties, &PropertyPanel::resizeRequested, editActions_, &EditActions::askForSize);
    return new Sidebar(palette, check_, properties);
}

void EditorPage::connectStatus() {
    connect(&bench_->toolbox, &Toolbox::changed, this, &EditorPage::showHint);
    connect(&bench_->document, &Document::boardChanged, this, &EditorPage::showHint);
    connect(&bench_->files, &FileCommands::announced, status_, &StatusLine::report);
    connect(&bench_->saver, &Saver::announced, status_, &StatusLine::report);
    connect(&bench_->follower, &FileFollower::announced, status_, &StatusLine::report);
    connect(&bench_->outsideChanges, &OutsideChanges::announced, status_, &StatusLine::report);
    connect(&bench_->tabs, &Tabs::recoveryFailed, this, [this](const QString& error) {
        status_->report(tr("No safety copy of your work could be kept. %1").arg(error));
    });
    connect(&bench_->analyser, &Analyser::reportChanged, this, &EditorPage::showVerdict);
    connect(sidebar_, &Sidebar::tabChanged, this, &EditorPage::showVerdict);
    connect(canvas_, &Canvas::currentCellChanged, this, &EditorPage::showPlace);
    connect(canvas_, &Canvas::keyboardCursorToggled, this, &EditorPage::showHint);
    connect(&bench_->document, &Document::selectionChanged, this, &EditorPage::showPlace);
    showHint();
    showVerdict();
}

void EditorPage::offerBots() {
    const QStringList offered = bench_->document.kit().testPlays(board());
    if (offered.size() != bots_->count()) {
        bots_->clear();
        bots_->addItems(offered);
    }
    bots_->setVisible(bots_->count() > 1);
}

void EditorPage::showHint() {
    status_->setMessage(hintFor(bench_->toolbox, canvas_->showsKeyboardCursor()));
}

void EditorPage::showVerdict() {
    sidebar_->setProblemCount(static_cast<int>(bench_->analyser.findings().size()));
    status_->setVerdict(sidebar_->showsCheck() ? QString() : check_->verdict());
}

void EditorPage::showPlace() {
    const auto cell = canvas_->currentCell();
    const QString name = cell ? QString::fromStdString(cellName(*cell)) : QString();
    const QRect selection = bench_->document.selection();
    status_->setPlace(selection.isEmpty() ? name
                                          : tr("%1  (%L2 × %L3 selected)")
                                                .arg(name)
                                                .arg(selection.width())
                                                .arg(selection.height()));
}

void EditorPage::testPlay() {
    bench_->toolbox.release();
    const std::vector<Finding>& findings = bench_->analyser.findings();
    const auto obstacle = std::ranges::find(findings, true, &Finding::preventsPlay);
    if (obstacle == findings.end()) {
        Q_EMIT testPlayRequested(board(), bots_->currentIndex());
        return;
    }
    sidebar_->showCheck();
    showMessage(
        this,
        {QMessageBox::Information, {}, {tr("This board cannot be played yet."), obstacle->text}});
}

} // namespace serpentine
