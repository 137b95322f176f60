#pragma once

#include "app/screens/navigator.h"

#include <QMap>
#include <QStackedWidget>

namespace serpentine {

/// Keeps the pages of the screens that are neither a game nor the editor. Each is made when its
/// route is entered, and dropped when `back` no longer leads to it.
class PageStack {
public:
    /// `makePage` gives null for a route that has no such page.
    PageStack(const Navigator& navigator, QStackedWidget& stack,
              std::function<QWidget*(const Route&)> makePage)
        : navigator_(navigator), stack_(stack), makePage_(std::move(makePage)) {}

    /// The page of the present route, or null.
    QWidget* currentPage();
    /// Call after showing the new page: removing the visible page would reveal an arbitrary one.
    void dropStale();
    void drop(Screen screen);
    void dropAll();

private:
    struct Page {
        Route route;
        QWidget* widget = nullptr;
    };

    const Navigator& navigator_;
    QStackedWidget& stack_;
    std::function<QWidget*(const Route&)> makePage_;
    QMap<Screen, Page> pages_;
};

} // namespace serpentine
