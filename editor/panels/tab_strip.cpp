#include "editor/panels/tab_strip.h"

#include "editor/commands/workbench.h"
#include "editor/panels/widgets.h"
#include "resources/theme/mnemonic.h"

namespace serpentine {

TabStrip::TabStrip(Workbench& bench) : bench_(bench) {
    setObjectName("openBoards");
    setAccessibleName(tr("Open boards"));
    setAutoHide(true);
    setDocumentMode(true);
    setExpanding(false);
    setTabsClosable(true);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);
    connect(&bench.tabs, &Tabs::changed, this, &TabStrip::showTabs);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        bench_.toolbox.release();
        bench_.tabs.select(index);
    });
    // Queued, because closing a tab deletes the button that sent the request.
    connect(
        this, &QTabBar::tabCloseRequested, this,
        [this](int index) {
            if (index < bench_.tabs.count())
                bench_.files.closeTab(index);
        },
        Qt::QueuedConnection);
    showTabs();
}

void TabStrip::showTabs() {
    const QSignalBlocker quiet(this);
    const Tabs& tabs = bench_.tabs;
    while (count() > tabs.count())
        removeTab(count() - 1);
    while (count() < tabs.count())
        addTab({});
    for (int index = 0; index < count(); ++index) {
        const QString name = tabs.at(index).name();
        const bool modified = tabs.at(index).isModified();
        // In a pack, it is the end of the name that tells the boards apart.
        const Qt::TextElideMode cut =
            tabs.at(index).origin().pack() ? Qt::ElideLeft : Qt::ElideMiddle;
        const QString shown = fontMetrics().elidedText(name, cut, 12 * fontMetrics().height());
        setTabText(index, withoutMnemonic(shown) + (modified ? "*" : ""));
        setAccessibleTabName(index, modified ? tr("%1, not saved").arg(name) : name);
    }
    setCurrentIndex(tabs.current());
}

} // namespace serpentine
