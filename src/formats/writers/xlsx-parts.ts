export const sheetLimits = { rows: 1_048_576, cellLength: 32_767 };

const prolog = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const schemas = 'http://schemas.openxmlformats.org';
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const relationships = `${schemas}/officeDocument/2006/relationships`;

/** Positions in the list of cell formats below. The format Text keeps `=1+1` a text even when the cell is edited. */
export const styleOf = { text: 1, date: 2, time: 3, local: 4, utc: 4 };
const numberFormats = [0, 49, 164, 21, 165];

const styles =
  `<styleSheet ${main}><numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>` +
  '<numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>' +
  '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>' +
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>' +
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>' +
  `<cellXfs count="${numberFormats.length}">` +
  numberFormats
    .map((id) => `<xf numFmtId="${id}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`)
    .join('') +
  '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>';

const contentType = (part: string, type: string) =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

const contentTypes =
  `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>` +
  '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
  `${contentType('workbook', 'sheet.main')}${contentType('worksheets/sheet1', 'worksheet')}${contentType('styles', 'styles')}</Types>`;

function links(targets: Record<string, string>): string {
  const items = Object.entries(targets).map(
    ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${relationships}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${items.join('')}</Relationships>`;
}

/** The XML before and after a sheet's rows. The text gets a wide column. */
export const worksheet = (textAt: number): [string, string] => [
  `${prolog}<worksheet ${main}><sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/>` +
    `<cols><col min="${textAt + 1}" max="${textAt + 1}" width="70" customWidth="1"/></cols><sheetData>`,
  '</sheetData></worksheet>',
];

/** The files of a workbook with one sheet, whose name is already escaped. */
export function workbookParts(name: string, sheet: Iterable<string>): [string, Iterable<string>][] {
  const sheets = `<sheets><sheet name="${name}" sheetId="1" r:id="rId1"/></sheets>`;
  return [
    ['[Content_Types].xml', [prolog, contentTypes]],
    ['_rels/.rels', [prolog, links({ officeDocument: 'xl/workbook.xml' })]],
    ['xl/workbook.xml', [prolog, `<workbook ${main} xmlns:r="${relationships}">${sheets}</workbook>`]],
    ['xl/_rels/workbook.xml.rels', [prolog, links({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' })]],
    ['xl/styles.xml', [prolog, styles]],
    ['xl/worksheets/sheet1.xml', sheet],
  ];
}
