#include "collision/simple_tests.hpp"

#include "host.hpp"

namespace gamemath {

EMSCRIPTEN_BINDINGS(simpleTests) {
  emscripten::value_object<Rect>("Rect")
      .field("x", &Rect::x)
      .field("y", &Rect::y)
      .field("width", &Rect::width)
      .field("height", &Rect::height);
  emscripten::value_object<Edges>("Edges")
      .field("left", &Edges::left)
      .field("top", &Edges::top)
      .field("right", &Edges::right)
      .field("bottom", &Edges::bottom);

  expose("aabbOverlap", aabbOverlap);
  expose("circleOverlap", circleOverlap);
  expose("pointInCircle", pointInCircle);
  expose("pointInRect", pointInRect);
  expose("circleRectOverlap", circleRectOverlap);
  expose("overlap", overlap);
  exposeHot("lineIntercept",
            [](double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
              return replyIf(lineIntercept({x1, y1}, {x2, y2}, {x3, y3}, {x4, y4}));
            });
}

}  // namespace gamemath
