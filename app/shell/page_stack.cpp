#include "app/shell/page_stack.h"

#include "app/ui/retire.h"

namespace serpentine {

QWidget* PageStack::currentPage() {
    const Screen screen = navigator_.current();
    if (const auto kept = pages_.constFind(screen);
        kept != pages_.cend() && kept->route == navigator_.route())
        return kept->widget;
    drop(screen);
    QWidget* page = makePage_(navigator_.route());
    if (page) {
        pages_.insert(screen, {navigator_.route(), page});
        stack_.addWidget(page);
    }
    return page;
}

void PageStack::dropStale() {
    for (const Screen screen : pages_.keys()) {
        // While another screen shows, the editor may save a board and a game may earn stars.
        const bool outdated =
            screen != navigator_.current() &&
            (screen == Screen::MyBoards || (screen == Screen::Picker && navigator_.holdsGame()));
        if (outdated || !navigator_.holds(screen))
            drop(screen);
    }
}

void PageStack::drop(Screen screen) {
    if (QWidget* page = pages_.take(screen).widget) {
        stack_.removeWidget(page);
        retire(page);
    }
}

void PageStack::dropAll() {
    for (const Screen screen : pages_.keys())
        drop(screen);
}

} // namespace serpentine
