// Zooming the grid with two fingers, or with Ctrl and the wheel, which is also a touchpad's pinch.

const WHEEL_TO_DOUBLE = 300;

function grip([one, other]) {
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    width: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
  };
}

export function watchZoom({ scroller, zoomBy }) {
  let last = null;

  function pinch(event) {
    const now = event.touches.length === 2 ? grip(event.touches) : null;
    if (now && event.cancelable) event.preventDefault();
    if (now && last && event.type === "touchmove") zoomBy(now.width / last.width, last, now);
    last = now;
  }

  function wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), event);
  }

  scroller.addEventListener("touchstart", pinch, { passive: false });
  scroller.addEventListener("touchmove", pinch, { passive: false });
  scroller.addEventListener("wheel", wheel, { passive: false });
}
