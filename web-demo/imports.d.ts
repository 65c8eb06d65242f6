// What the suffixes of the demo's imports give: a file's text, and a scene as one complete page.
declare module '*?raw' {
  const text: string;
  export default text;
}
declare module '*?page' {
  const html: string;
  export default html;
}
