import{C as e,E as t}from"./decorate-DhPuIu3s.js";import{i as n,r}from"./preload-helper-Ck-ivFnK.js";import"./view-VOflsjky.js";var i=n({none:[`The recorder is not running.`,`Der Recorder läuft nicht.`]}),{language:a,time_zone:o,version:s,drawing:c}=JSON.parse(document.getElementById(`card`)?.textContent??``),l={language:a,config:{time_zone:o},locale:{time_format:`language`,time_zone:`server`}};r(a),e(t`<style>
      :root {
        color-scheme: light dark;
        background: #fff;
        font:
          14px/1.45 Roboto,
          system-ui,
          sans-serif;
      }
      @media (prefers-color-scheme: dark) {
        :root {
          background: #1c1c1c;
          --primary-text-color: #e1e1e1;
          --secondary-text-color: #9b9b9b;
          --divider-color: #e1e1e11f;
        }
      }
      body {
        max-width: 860px;
        margin: auto;
        padding: 16px;
      }
    </style>
    <brain-insight
      .version=${s}
      .drawing=${c??i(`none`)}
      .locale=${l}
      ?bare=${!s.title}
    ></brain-insight>`,document.body);