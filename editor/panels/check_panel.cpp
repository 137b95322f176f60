#include "editor/panels/check_panel.h"

#include "editor/commands/kits.h"
#include "editor/document/analyser.h"
#include "editor/document/document.h"
#include "editor/panels/histogram.h"
#include "editor/panels/icons.h"
#include "editor/panels/widgets.h"
#include "editor/view/canvas.h"
#include "resources/dialogs/message_box.h"
#include "resources/speech/announce.h"
#include "resources/theme/action_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QUndoStack>

#include <algorithm>
#include <span>

namespace serpentine {
namespace {

/// Nobody would read more problem cards than this, and building them would slow every stroke.
constexpr std::size_t mostCards = 12;

class Card : public QFrame {
public:
    Card() { setProperty("role", "card"); }

    std::function<void()> clicked = [] {};

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { clicked(); }
};

QString nameOf(Cell cell) {
    return QString::fromStdString(cellName(cell));
}

QPushButton* iconButton(Glyph glyph, const QString& name) {
    auto* button = new QPushButton(iconOf(glyph), {});
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

/// A column of buttons, each of which shows only while its action is enabled.
QWidget* buttonsFor(const QList<QAction*>& actions) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    for (QAction* action : actions) {
        auto* button = new QPushButton(labelOf(*action));
        button->setToolTip(action->toolTip());
        button->setAccessibleDescription(action->toolTip());
        layout->addWidget(button);
        button->setVisible(action->isEnabled());
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }
    return column;
}

QColor colourOf(Report::Tone tone, const Theme& theme) {
    if (tone == Report::Tone::Neutral)
        return theme.text;
    return tone == Report::Tone::Good ? theme.accent : theme.danger;
}

} // namespace

CheckPanel::CheckPanel(Document& document, const Analyser& analyser, Canvas& canvas,
                       const QList<QAction*>& help)
    : document_(document), analyser_(analyser), canvas_(canvas), verdict_(paragraph({}, "heading")),
      detail_(paragraph()), showsFigures_(new QCheckBox(tr("Show the numbers"))),
      figures_(paragraph({}, "quiet")), histogram_(new Histogram),
      heat_(new QCheckBox(tr("Show where bots crash"))), stepName_(paragraph()),
      toggle_(new QPushButton(tr("Show Solution"))),
      previous_(iconButton(Glyph::Back, tr("Previous move"))),
      next_(iconButton(Glyph::Forward, tr("Next move"))), cards_(new QVBoxLayout) {
    // Its parts get their look as they are added, before it is on the editor's page.
    setProperty("desk", true);
    stepper_ = makeStepper();
    heat_->setObjectName("heat");
    auto* cards = new QWidget;
    cards->setLayout(cards_);
    cards_->setContentsMargins({});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 2, 8);
    for (QWidget* part : QWidgetList{verdict_, detail_, stepper_, buttonsFor(help), cards, heat_,
                                     showsFigures_, figures_, histogram_})
        layout->addWidget(part);
    layout->addStretch();

    connect(heat_, &QCheckBox::toggled, &canvas, &Canvas::setHeatShown);
    connect(showsFigures_, &QCheckBox::toggled, this, [this](bool on) {
        showReport();
        if (on)
            announce(*this, figures_->text());
    });
    connect(&canvas, &Canvas::stepChanged, this, &CheckPanel::showStep);
    connect(&analyser, &Analyser::findingsChanged, this, &CheckPanel::showFindings);
    connect(&analyser, &Analyser::reportChanged, this, &CheckPanel::showReport);
    showFindings();
    showReport();
}

QString CheckPanel::verdict() const {
    if (analyser_.report())
        return analyser_.report()->verdict;
    return analyser_.isPlayable() ? tr("Checking…") : tr("Not playable yet");
}

void CheckPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        showReport();
}

QWidget* CheckPanel::makeStepper() {
    toggle_->setCheckable(true);
    connect(toggle_, &QPushButton::clicked, this,
            [this](bool on) { canvas_.showStep(on ? 0 : -1); });
    connect(previous_, &QPushButton::clicked, this,
            [this] { canvas_.showStep(canvas_.step() - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { canvas_.showStep(canvas_.step() + 1); });
    auto* stepper = new QWidget;
    auto* grid = new QGridLayout(stepper);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    grid->addWidget(toggle_, 0, 0);
    grid->addWidget(previous_, 0, 1);
    grid->addWidget(next_, 0, 2);
    grid->addWidget(stepName_, 1, 0, 1, 3);
    return stepper;
}

QWidget* CheckPanel::makeCard(const Finding& finding) {
    auto* card = new Card;
    auto* grid = new QGridLayout(card);
    grid->setColumnStretch(0, 1);
    grid->addWidget(paragraph(finding.text), 0, 0);
    if (!finding.cells.empty()) {
        const Cell cell = finding.cells.front();
        card->clicked = [this, cell] { canvas_.goTo(cell); };
        card->setCursor(Qt::PointingHandCursor);
        //: %1 is a square, such as b3.
        QPushButton* button = iconButton(Glyph::Target, tr("Go to %1").arg(nameOf(cell)));
        connect(button, &QPushButton::clicked, this, card->clicked);
        grid->addWidget(button, 0, 1, Qt::AlignTop);
    }
    if (!finding.fixLabel.isEmpty()) {
        auto* button = new QPushButton(finding.fixLabel);
        button->setAccessibleDescription(finding.text);
        button->setCursor(Qt::ArrowCursor);
        connect(button, &QPushButton::clicked, this, [this, finding] { fix(finding); });
        grid->addWidget(button, 1, 0, 1, 2, Qt::AlignLeft);
    }
    return card;
}

void CheckPanel::fix(const Finding& finding) {
    canvas_.setFocus();
    if (auto board = finding.fixed(document_.board()))
        document_.apply(finding.fixLabel, std::move(*board));
    else
        showMessage(this, {QMessageBox::Information,
                           {},
                           {tr("There is no obvious way to fix this on this board.")}});
}

void CheckPanel::showFindings() {
    clearLayout(*cards_);
    const std::span findings = analyser_.findings();
    for (const Finding& finding : findings.first(std::min(findings.size(), mostCards)))
        cards_->addWidget(makeCard(finding));
    if (findings.size() > mostCards) {
        const int more = static_cast<int>(findings.size() - mostCards);
        cards_->addWidget(paragraph(tr("…and %n more problem(s).", nullptr, more), "quiet"));
    }
}

void CheckPanel::showReport() {
    Report report = analyser_.report().value_or(Report{});
    if (document_.board() == firstBoard())
        report.detail = tr("Draw any shape on the board, and Fill Puzzle will make a puzzle of it. "
                           "Or start from another board with New.");
    QPalette tinted;
    tinted.setColor(QPalette::WindowText, colourOf(report.tone, Theme::of(palette())));
    verdict_->setPalette(tinted);
    verdict_->setText(verdict());
    detail_->setText(report.detail);
    detail_->setVisible(!report.detail.isEmpty());
    const bool unfolded = showsFigures_->isChecked() && !report.figures.isEmpty();
    showsFigures_->setVisible(!report.figures.isEmpty());
    figures_->setText(report.figures);
    figures_->setVisible(unfolded);
    histogram_->setScores(unfolded ? report.scores : std::vector<std::int64_t>());
    heat_->setVisible(report.deaths.size().area() > 0);
    stepper_->setVisible(!report.solution.empty());
    showStep();
}

void CheckPanel::showStep() {
    const int index = canvas_.step();
    const auto& report = analyser_.report();
    const int moves = report ? static_cast<int>(report->solution.size()) - 1 : -1;
    const bool showing = index >= 0 && index <= moves;
    toggle_->setChecked(showing);
    if ((previous_->hasFocus() && index <= 0) || (next_->hasFocus() && index >= moves))
        toggle_->setFocus();
    previous_->setEnabled(index > 0);
    next_->setEnabled(index < moves);
    stepName_->setVisible(showing);
    if (!showing)
        return;
    const std::vector<Cell>& swap = report->solution[static_cast<std::size_t>(index)].swap;
    stepName_->setText(swap.empty() ? tr("The board is clear.")
                                    : tr("Move %L1 of %L2: swap %3 and %4.")
                                          .arg(index + 1)
                                          .arg(moves)
                                          .arg(nameOf(swap.front()), nameOf(swap.back())));
    announce(*this, stepName_->text());
}

} // namespace serpentine
