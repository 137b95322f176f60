#include "editor/panels/sidebar.h"

#include "editor/panels/check_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/property_panel.h"
#include "editor/panels/widgets.h"

#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace serpentine {
namespace {

constexpr int checkTab = 0;

// In lines of text, so that the sidebar grows with the font.
constexpr int narrowest = 20;
constexpr int widest = 30;
constexpr int roomForBoth = 58;

QTabWidget* makeTabs(const QString& name) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs->tabBar()->setAccessibleName(name);
    return tabs;
}

} // namespace

Sidebar::Sidebar(PalettePanel* palette, CheckPanel* check, PropertyPanel* properties)
    : upper_(makeTabs(tr("Panels"))), lower_(makeTabs(tr("Properties"))),
      properties_(scrolling(properties)) {
    upper_->addTab(scrolling(check), {});
    lower_->addTab(properties_, tr("Properties"));
    connect(upper_, &QTabWidget::currentChanged, this, &Sidebar::tabChanged);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 0);
    layout->setSpacing(2);
    layout->addWidget(palette);
    layout->addWidget(upper_, 2);
    layout->addWidget(lower_, 3);
}

void Sidebar::fitTo(QSize page) {
    const int line = fontMetrics().height();
    setFixedWidth(std::min(std::clamp(page.width() / 4, narrowest * line, widest * line),
                           page.width() * 2 / 5));
    const bool both = page.height() >= roomForBoth * line;
    if (QTabWidget* home = both ? lower_ : upper_; home->indexOf(properties_) < 0)
        home->addTab(properties_, tr("Properties"));
    lower_->setVisible(both);
}

void Sidebar::setProblemCount(int problems) {
    //: A tab, with the result of checking the board.
    upper_->setTabText(checkTab, problems == 0 ? tr("Check") : tr("Check (%L1)").arg(problems));
}

void Sidebar::showCheck() {
    upper_->setCurrentIndex(checkTab);
}

bool Sidebar::showsCheck() const {
    return upper_->currentIndex() == checkTab;
}

} // namespace serpentine
